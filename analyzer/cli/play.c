/* `levellint play`. The levels are played first, and an ordinary run then writes the results. */
#include "cli/cli.h"

#include "corpus/corpus.h"
#include "reports/play/play.h"

enum { USUAL_GAMES = 200, MOST_GAMES = 1000 * 1000 };
/* An audit's rules could conclude nothing from fewer games, and every level would seem to pass. */
enum { FEWEST_GAMES_TO_JUDGE = 10 };

static int32_t option_number(const Cli *cli, OptionId option, int32_t lowest, int32_t highest,
                             int32_t absent) {
    int32_t number = absent;
    if (option_given(cli, option) &&
        (!slice_to_number(slice_of(option_text(cli, option)), &number) || number < lowest ||
         number > highest))
        give_up(cli->arena, TR(cli->lang, "--%s needs a whole number from %d to %d"),
                options[option].name, lowest, highest);
    return number;
}

PlayOptions cli_play_options(const Cli *cli) {
    const int32_t fewest = cli->command == AUDIT ? FEWEST_GAMES_TO_JUDGE : 1;
    return (PlayOptions){option_number(cli, OPTION_GAMES, fewest, MOST_GAMES, USUAL_GAMES),
                         (uint64_t)option_number(cli, OPTION_SEED, 0, INT32_MAX - 1, 1)};
}

void run_play(Cli *cli) {
    static const char *const formats[] = {"text", "csv", "json"};
    const Writer *const writers[] = {&play_text_writer, &play_csv_writer, &play_json_writer};
    const Writer *writer =
        writers[option_choice(cli, OPTION_FORMAT, formats, COUNT_OF(formats), 0)];
    if (option_given(cli, OPTION_REPLAY) && writer != &play_text_writer)
        forbid_together(cli, OPTION_REPLAY, BIT(OPTION_FORMAT));
    PlayOptions play = cli_play_options(cli);
    Plan *plan = cli_plan(cli);
    cli_add_operands(cli, plan);
    cli_apply_settings(cli, plan);
    cli_warn(cli, plan);
    Run run = cli_run(cli, plan);
    corpus_play(plan, play, run.jobs, run.progress);

    run.level = run.fail_on = SEVERITY_NEVER; /* No rule is grave enough to run. */
    Output output = cli_output(
        cli, plan, option_given(cli, OPTION_REPLAY) ? &play_replay_writer : writer, NULL);
    output.state = &play;
    run_add_stream(&run, stream_open(output));
    run_plan(&run);
    cli_require_levels(cli, &run);
    run_close_streams(&run);
    size_t played = 0;
    FOR_EACH (const Input, input, plan->inputs)
        played += input->trial->status == PLAYED;
    cli_say(cli,
            TR(cli->lang, "Levels played: %zu of %zu. These are a bot's games under partly assumed "
                          "rules, not a pass rate for players.\n"),
            played, run.totals.files);
    cli->status = run.totals.problems > 0 ? EXIT_TROUBLE : EXIT_PASSED;
}
