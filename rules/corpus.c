/* Rules about a level among the others. They run in an audit, and in a check that asks for them. */
#include "rules/rule.h"

#include "level/canon.h"

static void check_duplicate(Check *check) {
    const CorpusFacts *facts = check->corpus;
    if (!facts || !facts->same_as)
        return;
    report(check, at_level(check), N_("this is the same level as %s (%zu files in all)"),
           text_visible(check->arena, facts->same_as), facts->copies);
    point_to_level(check, facts->same_as);
    advise(check, N_("change one of them, or delete the copy"));
    /* Once the level is edited to be a copy of another one, that is a new finding. */
    covers(check, level_board_hash(check->level));
}

static const Rule duplicate_level = {
    .name = "duplicate-level",
    .title = N_("Copied level"),
    .group = GROUP_CORPUS,
    .compares_levels = true,
    .severity = SEVERITY_WARNING,
    .on_level = check_duplicate,
    .reads = ALL_SECTIONS,
    .summary = N_("The same level as another file, whatever the spelling."),
    .why = N_("Players notice a level that they have already won. It was probably copied and never "
              "edited."),
    .bad = {.prose = N_("level_7.txt is level_3.txt, saved with other line ends.")},
    .good = {.prose = N_("level_7.txt is level_3.txt with a different board.")},
};

static void check_similar(Check *check) {
    const CorpusFacts *facts = check->corpus;
    if (!facts || !facts->similar_to)
        return;
    report(check, at_level(check),
           facts->same_board ? N_("this is the board of %s, with other limits or goals")
                             : N_("this is the board of %s, mirrored or in other colours"),
           text_visible(check->arena, facts->similar_to));
    point_to_level(check, facts->similar_to);
    advise(check, N_("change the board, unless it is meant to come back"));
}

static const Rule similar_level = {
    .name = "similar-level",
    .title = N_("Similar level"),
    .group = GROUP_CORPUS,
    .compares_levels = true,
    .severity = SEVERITY_NOTE,
    .on_level = check_similar,
    .reads = ALL_SECTIONS,
    .summary =
        N_("The same board as another level: mirrored, recoloured, or with other limits or goals."),
    .why = N_("It may feel like a repeat to players."),
    .bad = {.prose = N_("level_7.txt is level_3.txt, mirrored from left to right.")},
    .good = {.prose = N_("level_7.txt is level_3.txt with a different board.")},
};

/* The finding is about the file's name, so it points at no text. */
static void check_numbers(Check *check) {
    const CorpusFacts *facts = check->corpus;
    if (!facts || (!facts->same_number_as && facts->missing_before == 0))
        return;
    Where where = at_span((Span){0, 0});
    where.place.subject = hash_mix((uint32_t)facts->number, (uint32_t)facts->missing_before);
    if (facts->same_number_as)
        report(check, where, N_("the number %d is also that of %s"), facts->number,
               text_visible(check->arena, facts->same_number_as));
    else if (facts->missing_before == 1)
        report(check, where, N_("level %d is missing before this one"), facts->number - 1);
    else
        report(check, where, N_("levels %d to %d are missing before this one"),
               facts->number - facts->missing_before, facts->number - 1);
    point_to_level(check, facts->same_number_as);
    advise(check, facts->same_number_as ? N_("give one of them another number, or delete it")
                                        : N_("add the missing files, or renumber the levels"));
}

static const Rule level_number_gap = {
    .name = "level-number-gap",
    .title = N_("Gap in the level numbers"),
    .group = GROUP_CORPUS,
    .compares_levels = true,
    .severity = SEVERITY_NOTE,
    .on_level = check_numbers,
    .on_refusal = check_numbers,
    .summary =
        N_("A number is missing from a folder's run of numbered levels, or stands twice in it."),
    .why = N_("A game that loads levels by number stops at the gap."),
    .bad = {.prose = "level_1.txt, level_2.txt, level_4.txt"},
    .good = {.prose = "level_1.txt, level_2.txt, level_3.txt"},
};

static void check_limits(Check *check) {
    for (ConfigKey key = KEY_STEP; check->corpus && key < CONFIG_KEYS; key++) {
        const ConfigValue *limit = &check->level->config.values[key];
        if (check->corpus->usual_limits[key] == 0 || limit->state != CONFIG_KNOWN)
            continue;
        report(check, at_text(check, check->level->config.section, limit->pair.value),
               key == KEY_STEP ? N_("the step limit is %d, but the levels around it have about %d")
                               : N_("the time limit is %d, but the levels around it have about %d"),
               limit->number, check->corpus->usual_limits[key]);
        advise(check, N_("see whether a digit was added or lost"));
    }
}

static const Rule limit_outlier = {
    .name = "limit-outlier",
    .title = N_("Unusual limit"),
    .group = GROUP_CORPUS,
    .compares_levels = true,
    .severity = SEVERITY_NOTE,
    .on_level = check_limits,
    .presumes = FACT_LIMITS,
    .summary = N_("A step or time limit is at least four times, or at most a quarter of, that of "
                  "the levels numbered near it."),
    .why = N_("It is often a typing slip, such as 250 for 25."),
    .bad = {.prose = N_("Steps in levels 1 to 5: 24, 26, 250, 25, 28.")},
    .good = {.prose = N_("Steps in levels 1 to 5: 24, 26, 50, 25, 28.")},
};

const Rule *const corpus_rules[] = {&duplicate_level, &similar_level, &level_number_gap,
                                    &limit_outlier, NULL};
