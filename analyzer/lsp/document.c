/* Checks an open document. Each has a plan of its own, which is made again when a file behind it
 * has changed. */
#include "lsp/document.h"

#include "corpus/corpus.h"
#include "level/encoding.h"
#include "plan/detection.h"
#include "run/moves.h"

#include <stdlib.h>

typedef struct {
    Analysis *analysis;
    const Preferences *preferences;
} Analyzing;

bool document_settings_changed(const Document *document) {
    return !document->plan || document->plan->stamp_as_read != plan_current_stamp(document->plan);
}

void document_forget_settings(Document *document) {
    arena_reset(&document->arena);
    document->plan = NULL;
}

/* Comparing with the other levels reads them all, so it is done for the text as it was saved. */
static void compare_with_corpus(Document *document) {
    Plan *plan = document->plan;
    Progress silent = {0};
    PUSH(plan->arena, plan->inputs, document->input);
    corpus_survey_for_check(plan, 0, &silent);
    FOR_EACH (const Input, input, plan->inputs)
        if (input->path == document->input.path)
            document->input.corpus = input->corpus;
}

static void load_settings(void *context) {
    const Analyzing *analyzing = context;
    const Preferences *preferences = analyzing->preferences;
    Document *document = analyzing->analysis->document;
    Arena *arena = &document->arena;
    Plan *plan = document->plan = NEW(arena, Plan);
    *plan = (Plan){.arena = arena,
                   .lang = preferences->lang,
                   .choices = preferences->choices,
                   .config = preferences->config,
                   .isolated = preferences->isolated,
                   .is_watched = true};
    plan_begin(plan);
    const char *path = path_of_uri(arena, document->uri.data);
    /* A text that was never saved is a level if it reads as one. */
    document->is_taken =
        plan_would_take(plan, path ? path : "untitled.txt", &document->input) || !path;
    if (path && document->is_taken && plan_compares_levels(plan))
        compare_with_corpus(document);
}

static void check_text(void *context) {
    const Analyzing *analyzing = context;
    Analysis *analysis = analyzing->analysis;
    Document *document = analysis->document;
    const Settings *settings = document->input.folder->settings;
    Slice bytes = buffer_slice(&document->text);
    analysis->lang = settings->lang;
    /* The editor has decoded the file, and the core expects it as it would be on the disk. */
    if (!encode_level(analysis->arena, &settings->dialect, buffer_slice(&document->text), &bytes))
        bytes = buffer_slice(&document->text);
    Request request = input_request(analysis->arena, &document->input, bytes,
                                    MIN(analyzing->preferences->level, settings->fail_on));
    if (document->has_unsaved_changes)
        request.corpus = NULL;
    Result *result = &analysis->result;
    *result = (Result){.input = &document->input,
                       .checked = check_level(analysis->arena, document->plan->matcher, &request)};
    if (input_is_other_text(&document->input, &result->checked->level, bytes))
        return;
    /* The baseline first has to learn where levels have moved. */
    if (!result_match(result, NULL)) {
        find_moves(document->plan, NULL, 0);
        result_match(result, NULL);
    }
    result_prepare_report(result, settings->fail_on, false);
    analysis->is_level = true;
}

static const char *failure_in(const Arena *arena, Lang lang) {
    return arena->failure ? arena->failure : error_reason(lang, ENOMEM);
}

/* A check allocates from the message's arena and from the plan's, so both must be able to fail. */
static void check_in_both_arenas(void *context) {
    Analysis *analysis = ((Analyzing *)context)->analysis;
    if (!arena_try(analysis->arena, check_text, context))
        analysis->failure = failure_in(analysis->arena, analysis->lang);
}

static void analyze_in_plan_arena(void *context) {
    Analysis *analysis = ((Analyzing *)context)->analysis;
    Document *document = analysis->document;
    jmp_buf *outer = analysis->arena->on_failure;
    if (arena_try(&document->arena, check_in_both_arenas, context))
        return;
    /* The jump has passed over the inner try, which could therefore not undo itself. */
    analysis->arena->on_failure = outer;
    analysis->failure = document->failure = failure_in(&document->arena, analysis->lang);
}

Analysis *document_analyze(Document *document, Arena *arena, const Preferences *preferences) {
    Analysis *analysis = NEW(arena, Analysis);
    *analysis = (Analysis){.arena = arena, .document = document, .lang = preferences->lang};
    Analyzing analyzing = {analysis, preferences};
    positions_index(&analysis->positions, arena, buffer_slice(&document->text), preferences->units);
    if (document_settings_changed(document)) {
        document_forget_settings(document);
        document->failure = NULL;
        if (!arena_try(&document->arena, load_settings, &analyzing))
            document->failure = failure_in(&document->arena, preferences->lang);
    }

    analysis->failure = document->failure;
    if (!document->failure && document->is_taken)
        analyze_in_plan_arena(&analyzing);
    return analysis;
}

void document_free(Document *document) {
    arena_free(&document->arena);
    buffer_free(&document->uri);
    buffer_free(&document->text);
    buffer_free(&document->uri_with_mistake);
    free(document);
}
