/* A check of a few files sometimes has to look at the other levels under the same settings. */
#include "plan/plan.h"

/* The walk fills fresh lists, and the plan then gets its own back. */
static Inputs with_inputs_of(Plan *plan, const Strings *folders) {
    if (folders->count == 0)
        return plan->inputs;
    const Plan own = *plan;
    plan->inputs = (Inputs){0};
    plan->walked = plan->problems = plan->warnings = (Strings){0};
    plan->skipped = (SkippedList){0};
    FOR_EACH (const Input, input, own.inputs)
        PUSH(plan->arena, plan->inputs, *input);
    FOR_EACH (const char *const, folder, *folders)
        plan_add_path(plan, plan_path_to(plan, *folder), false);
    FOR_EACH (Input, input, plan->inputs)
        input->path = input_absolute(plan->arena, input);
    plan_finish(plan, true);
    const Inputs all = plan->inputs;
    plan->inputs = own.inputs;
    plan->walked = own.walked;
    plan->problems = own.problems;
    plan->warnings = own.warnings;
    plan->skipped = own.skipped;
    return all;
}

/* Any level under the same settings may be where a renumbered one has gone. */
Inputs plan_inputs_under_baselines(Plan *plan) {
    Strings wider = {0};
    FOR_EACH (const Settings *const, settings, plan->settings)
        if ((*settings)->baseline && !plan->baseline && !plan->config &&
            !plan_has_walked(plan, (*settings)->outermost_folder))
            PUSH(plan->arena, wider, (*settings)->outermost_folder);
    return with_inputs_of(plan, &wider);
}

bool plan_compares_levels(const Plan *plan) {
    FOR_EACH (const Settings *const, settings, plan->settings)
        if ((*settings)->checks_corpus)
            return true;
    return false;
}

/* Without a settings file above them, the files that were named are the whole corpus. */
Inputs plan_inputs_of_corpus(Plan *plan) {
    Strings wider = {0};
    FOR_EACH (const Settings *const, settings, plan->settings)
        if ((*settings)->checks_corpus && (*settings)->folder && !plan->config &&
            !plan_has_walked(plan, (*settings)->outermost_folder))
            PUSH(plan->arena, wider, (*settings)->outermost_folder);
    return with_inputs_of(plan, &wider);
}
