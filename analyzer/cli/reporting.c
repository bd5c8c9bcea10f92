/* From options to a run and its reports. */
#include "cli/cli.h"

#include "base/path.h"
#include "plan/guard.h"

size_t cli_jobs(const Cli *cli) {
    int32_t jobs = 0;
    if (option_given(cli, OPTION_JOBS) &&
        (!slice_to_number(slice_of(option_text(cli, OPTION_JOBS)), &jobs) || jobs < 1))
        give_up(cli->arena, "%s", TR(cli->lang, "--jobs needs a whole number of 1 or more"));
    return (size_t)jobs;
}

/* An audit lists everything and fails on nothing, unless options say otherwise. */
Run cli_run(const Cli *cli, Plan *plan) {
    const bool audit = cli->command == AUDIT;
    Progress *progress = NEW(cli->arena, Progress);
    *progress = progress_start(cli->lang, cli->start_time);
    return (Run){.plan = plan,
                 .lang = cli->lang,
                 .jobs = cli_jobs(cli),
                 .level = option_severity(cli, OPTION_LEVEL, SEVERITY_ERROR,
                                          audit ? SEVERITY_NOTE : SEVERITY_WARNING),
                 .fail_on = option_severity(cli, OPTION_FAIL_ON, SEVERITY_NEVER,
                                            audit ? SEVERITY_NEVER : SEVERITY_OFF),
                 .lists_known = audit,
                 .shows_skipped = option_given(cli, OPTION_SHOW_SKIPPED),
                 .progress = progress};
}

Output cli_output(const Cli *cli, const Plan *plan, const Writer *writer, const char *path) {
    Rules *rules = NEW(cli->arena, Rules);
    *rules = plan_rules(plan);
    return (Output){.writer = writer,
                    .path = path,
                    .arena = cli->arena,
                    .lang = cli->lang,
                    .color = !path && cli_color(cli, OS_OUTPUT),
                    .audit = cli->command == AUDIT,
                    .rules = rules};
}

static const Writer *require_writer(const Cli *cli, Slice name) {
    const Writer *writer = writer_named(name);
    if (!writer)
        give_up(cli->arena, TR(cli->lang, "unknown format `%s`; use one of: %s"),
                text_quote(cli->arena, name), writer_names(cli->arena));
    return writer;
}

typedef struct {
    const Writer *writer;
    const char *path;
} FileOutput;

static FileOutput read_output_option(const Cli *cli, const char *value) {
    Slice path = slice_of(value);
    Slice format = path;
    if (!slice_split(&path, '=', &format) || path.size == 0)
        give_up(cli->arena, "%s",
                TR(cli->lang, "write --output as FORMAT=FILE, such as csv=findings.csv"));
    return (FileOutput){require_writer(cli, format), path_tidy(cli->arena, path.data)};
}

void cli_guard_outputs(const Cli *cli, Plan *plan) {
    FOR_EACH (const char *const, value, cli->values[OPTION_OUTPUT]) {
        const char *path = read_output_option(cli, *value).path;
        if (slice_starts(slice_of(path), "/dev/") && os_receives_our_output(path))
            continue; /* /dev/stdout is appended to, and not replaced. */
        if (os_stream_writes_to(os_standard(OS_OUTPUT), path))
            give_up(cli->arena, TR(cli->lang, "two reports cannot both go to %s"),
                    text_visible(cli->arena, path));
        guard_target(plan, path, TARGET_REPORT);
    }
}

static void open_file_report(const Cli *cli, Run *run, FileOutput output) {
    const char *absolute = path_absolute(cli->arena, run->plan->current_folder, output.path);
    make_folders(cli->arena, cli->lang, path_parent(cli->arena, absolute));
    run_add_stream(run, stream_open(cli_output(cli, run->plan, output.writer, output.path)));
}

void cli_warn(const Cli *cli, const Plan *plan) {
    FOR_EACH (const char *const, warning, plan->warnings)
        cli_say(cli, TR(cli->lang, "levellint: warning: %s\n"), *warning);
}

void cli_open_reports(const Cli *cli, Run *run, const Writer *absent) {
    Plan *plan = run->plan;
    const Writer *writer = absent;
    if (option_given(cli, OPTION_FORMAT))
        writer = require_writer(cli, slice_of(option_text(cli, OPTION_FORMAT)));
    if (writer)
        PUSH(cli->arena, run->streams, stream_open(cli_output(cli, plan, writer, NULL)));
    FOR_EACH (const char *const, value, cli->values[OPTION_OUTPUT])
        open_file_report(cli, run, read_output_option(cli, *value));
}

/* A gate that looks at nothing must not pass. */
void cli_require_levels(const Cli *cli, Run *run) {
    if (cli->may_find_no_level || run->totals.files > 0 || run->totals.problems > 0)
        return;
    cli_say(cli, "levellint: %s\n",
            TR(cli->lang,
               "no level found; a folder's levels are its *.txt, *.lvl and *.level files, "
               "or those that `include` matches, and `levellint init` learns other names"));
    run->totals.problems++;
}
