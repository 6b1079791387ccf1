/* The files that a command's compilations have made. They wait until the last has run, because only then is it known
 * that none would replace a file that the command reads, or another of them. A host that does the writing sees to that
 * itself. */
#include "command/run.h"

void note_inputs(Run *run)
{
    const Command *command = run->command;
    if (run->host->write)
        return;

    for (size_t i = 0; i < command->inputs.count; i++)
        ledger_add(&run->ledger, command->inputs.items[i].path, ROLE_SOURCE);
    for (size_t i = 0; i < command->limits.count; i++)
        if (command->limits.items[i].is_path)
            ledger_add(&run->ledger, command->limits.items[i].text, ROLE_INPUT);
}

void note_includes(Run *run, const demi_result *result)
{
    if (run->host->write)
        return;

    for (size_t i = 0; demi_result_dependency(result, i); i++)
        ledger_add(&run->ledger, demi_result_dependency(result, i), ROLE_INCLUDE);
}

void pending_add(Run *run, Output output)
{
    output.contents.data = arena_copy(run->arena, output.contents.data, output.contents.size);
    VECTOR_PUSH(run->arena, run->pending, output);

    FileRole role = run->command->action == ACTION_PREPROCESS ? ROLE_GLSL_OUTPUT : ROLE_OUTPUT;
    if (!run->host->write && !is_same_text(output.path, "-"))
        ledger_add(&run->ledger, output.path, role);
}

bool pending_write(Run *run)
{
    const char *refusal = run->ledger.refusal;
    if (refusal)
        return log_complaint(&run->log, "%s", refusal);

    for (size_t i = 0; i < run->pending.count; i++)
        if (!run_write(run, run->pending.items[i]))
            return false;
    return true;
}
