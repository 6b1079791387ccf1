/* demi-regress compiles each job with demi and with a reference, and compares what comes out. docs/regress.md is its
 * manual. This file chooses among the program's roles, and lists the steps of a session. The steps of one job are
 * in compare.c. */
#include "command/command.h"
#include "regress/baseline.h"
#include "regress/execute.h"
#include "regress/guard.h"
#include "regress/jobs.h"
#include "regress/junit.h"
#include "regress/precision/precision.h"
#include "regress/programs.h"
#include "regress/record.h"
#include "regress/summary.h"
#include "regress/trouble.h"
#include "regress/workers.h"

static bool prepare(Session *session)
{
    if (!jobs_gather(session))
        return false;
    if (!guard_session(session))
        return false;
    return programs_find(session);
}

static bool write_page(Session *session)
{
    Text page = {.arena = &session->arena};
    precision_add_page(&page, session->trials.items, session->trials.count);
    return write_or_complain(session->options.report, &page);
}

/* `baseline` may be null. */
static bool report(Session *session, const Baseline *baseline)
{
    const RegressOptions *options = &session->options;
    if (baseline && !options->only)
        baseline_print_unused(baseline);
    summary_print(session);

    if (options->report && !write_page(session))
        return false;
    if (options->junit && !junit_write(session, options->junit))
        return false;
    if (options->new_baseline && !baseline_write(session, options->new_baseline))
        return false;
    return true;
}

static bool has_faults(const Session *session)
{
    for (size_t i = 0; i < session->trials.count; i++)
        if (trial_count(&session->trials.items[i], FAULT) > 0)
            return true;
    return false;
}

/* Agreement means nothing unless something was compared. Returns false once it has complained. */
static bool check_something_compared(const Session *session)
{
    size_t refused = 0, run = 0;
    for (size_t i = 0; i < session->trials.count; i++) {
        refused += session->trials.items[i].refusal != NULL;
        run += !session->trials.items[i].why_not_run;
    }

    const Trial *first = session->trials.items;
    if (refused == session->trials.count)
        return complain("nothing was compared, since both compilers refuse every job; check the flags. For %s: %s",
                        first->name, first->refusal);
    if (session->options.runs && run == 0)
        return complain("%s compared nothing; the reasons are listed under \"Not run\"",
                        session->options.measures_precision ? "--precision" : "--run");
    return true;
}

static int run_session(Session *session, Strings arguments)
{
    if (!regress_options_parse(&session->options, &session->arena, arguments))
        return EXIT_TROUBLE;

    Baseline *baseline = NULL;
    if (session->options.baseline) {
        baseline = baseline_read(&session->arena, session->options.baseline);
        if (!baseline)
            return EXIT_TROUBLE;
    }

    if (!prepare(session))
        return EXIT_TROUBLE;
    if (!workers_run_trials(session, baseline))
        return EXIT_TROUBLE;
    if (!report(session, baseline))
        return EXIT_TROUBLE;
    fflush(stdout);
    if (has_faults(session))
        return EXIT_FAULTS;
    return check_something_compared(session) ? EXIT_NO_FAULTS : EXIT_TROUBLE;
}

static int compare_main(Strings arguments)
{
    Session session = {.arena = arena_new()};
    int code = run_session(&session, arguments);

    for (size_t i = 0; i < session.trials.count; i++)
        arena_release(&session.trials.items[i].arena);
    for (size_t i = 0; i < session.manifests.count; i++)
        manifest_free(session.manifests.items[i]);
    arena_release(&session.arena);
    return code;
}

/* The demi that is built in: demi-regress --compile DIALECT ARGUMENT... */
static int compile_main(Strings arguments)
{
    return command_main(dialect_of_program(arguments.items[0]), strings_after(arguments, 1));
}

/* `arguments` starts with the program's name. */
static int choose_role(Strings arguments)
{
    if (dialect_of_program(arguments.items[0]) != DEMI_DIALECT_DEMI)
        return record_stand_in_main(arguments);
    if (arguments.count == 1)
        return compare_main(arguments);

    const char *role = arguments.items[1];
    Strings rest = strings_after(arguments, 2);
    if (is_same_text(role, "--record"))
        return record_main(rest);

    /* These two are how the program starts its own children. */
    if (is_same_text(role, "--compile") && rest.count > 0)
        return compile_main(rest);
    if (is_same_text(role, "--execute") && rest.count > 0)
        return execute_main(rest);

    if (is_same_text(role, "--help") || is_same_text(role, "-h")) {
        regress_options_print_help();
        return EXIT_NO_FAULTS;
    }
    if (is_same_text(role, "--version")) {
        printf("demi-regress %s\n", demi_version());
        return EXIT_NO_FAULTS;
    }
    return compare_main(arguments);
}

int main(int argc, char **argv)
{
    platform_start();
    if (argc < 1)
        return EXIT_TROUBLE;

    int code = choose_role(strings_of((const char *const *)argv, (size_t)argc));
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write to the standard output");
        return EXIT_TROUBLE;
    }
    return code;
}
