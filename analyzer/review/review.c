/* Checks both sides of each pair on several threads, and writes what has changed. */
#include "review/review.h"

#include "base/records.h"
#include "plan/detection.h"
#include "reports/diff/changes.h"
#include "run/parallel.h"
#include "run/result.h"

/* GitHub drops the whole of a step's summary if it is over 1 MiB, and the step may add to ours. */
enum { MOST_MARKDOWN = 1000 * 1000 };
enum { REPORT_CHANNEL, MESSAGE_CHANNEL, CHANNELS };

static void put(Review *review, Slice text) {
    if (!review->error)
        review->error = os_write(os_standard(OS_OUTPUT), text);
    review->bytes_written += text.size;
}

/* NULL if the side is absent, or is some other text file. */
static const FileReport *check_side(Worker *worker, const Input *input, const Input *settings_from,
                                    FileReport *report) {
    const Review *review = worker->parallel->context;
    if (!input)
        return NULL;
    Input side = *input;
    side.folder = settings_from->folder; /* Both sides are read in one dialect. */
    const Result result = check_input_alone(&worker->arena, &worker->matcher, &side, review->level);
    *report = result.report;
    return input_is_other_text(input, report->level, result.checked->request.bytes) ? NULL : report;
}

static void review_one(Worker *worker) {
    const Review *review = worker->parallel->context;
    const Comparison *pair = &review->comparisons.items[worker->item];
    const Input *newest = pair->after ? pair->after : pair->before;
    FileReport reports[2];
    const ChangeReport change = {check_side(worker, pair->before, newest, &reports[0]),
                                 check_side(worker, pair->after, newest, &reports[1]),
                                 pair->renamed,
                                 review->markdown,
                                 review->color,
                                 pair->renumbered};
    Buffer *out = &worker->batch->channels[REPORT_CHANNEL];
    const size_t record = record_begin(out, 0);
    worker->batch->totals.files += write_change_report(out, &change);
    record_end(out, record);
}

static void note_failure(Worker *worker) {
    const Review *review = worker->parallel->context;
    const char *reason = worker->arena.failure;
    if (!reason)
        reason = error_reason(review->lang, ENOMEM);
    buffer_format(&worker->batch->channels[MESSAGE_CHANNEL], "levellint: %s\n", reason);
    worker->batch->totals.problems++;
    worker->batch->stop = worker->matcher.failed != NULL;
}

/* Each level's report is one record, so that Markdown is cut between levels and never inside
 * one. */
static bool flush(void *context, Batch *batch) {
    Review *review = context;
    progress_clear(review->progress);
    Buffer *joined = &(Buffer){0};
    const Buffer *reports = &batch->channels[REPORT_CHANNEL];
    Slice rest = reports->failed ? NO_TEXT : buffer_slice(reports);
    for (Record level; record_next(&rest, &level);) {
        if (review->markdown &&
            review->bytes_written + joined->size + level.text.size > MOST_MARKDOWN)
            review->left_out += level.text.size > 0;
        else
            buffer_add(joined, level.text);
    }
    if (joined->failed || reports->failed)
        review->error = ENOMEM;
    put(review, buffer_slice(joined));
    buffer_free(joined);
    os_write(os_standard(OS_ERRORS), buffer_slice(&batch->channels[MESSAGE_CHANNEL]));
    review->changed += batch->totals.files;
    review->problems += batch->totals.problems;
    progress_show(review->progress, batch->end, review->comparisons.count);
    return !review->error;
}

static const char *describe_move(const Review *review, const Comparison *pair) {
    const char *format = review->markdown ? "`%s` -> `%s`" : "%s -> %s";
    return arena_format(review->arena, format,
                        code_text(review->arena, text_visible(review->arena, pair->before->path)),
                        code_text(review->arena, text_visible(review->arena, pair->after->path)));
}

/* One line tells of all the levels that only got another name. A single one is an ordinary rename.
 */
static void tell_renumbered(Review *review) {
    Comparison *first = NULL;
    const Comparison *last = NULL;
    FOR_EACH (Comparison, pair, review->comparisons) {
        if (!pair->renumbered)
            continue;
        if (!first)
            first = pair;
        last = pair;
        review->renumbered++;
    }
    if (!first)
        return;
    if (first == last) {
        first->renumbered = false;
        review->renumbered = 0;
        return;
    }
    put(review,
        slice_of(arena_format(
            review->arena, TR(review->lang, "%zu levels were only renumbered, from %s to %s.\n\n"),
            review->renumbered, describe_move(review, first), describe_move(review, last))));
}

void review_changes(Review *review) {
    tell_renumbered(review);
    parallel_run(review->arena, &(Parallel){.count = review->comparisons.count,
                                            .jobs = review->jobs,
                                            .context = review,
                                            .work = review_one,
                                            .recover = note_failure,
                                            .flush = flush,
                                            .channels = CHANNELS});
    progress_clear(review->progress);
    if (review->left_out > 0)
        put(review, slice_of(arena_format(
                        review->arena,
                        TR(review->lang,
                           "**Changed levels left out, to stay within GitHub's limit: %zu of "
                           "%zu.** `levellint diff` without `--format markdown` shows all.\n"),
                        review->left_out, review->changed)));
}
