/* The rule that a depfile has for one output. */
#include "command/run.h"
#include "support/depfile_path.h"

typedef struct {
    Run *run;
    Text *text;
    bool has_colon;
} Rule;

static bool add_path(Rule *rule, const char *path, DepfileRole role)
{
    const char *obstacle = depfile_obstacle(path, role);
    if (obstacle)
        return log_complaint(&rule->run->log, DEPFILE_REFUSAL, path, obstacle);

    depfile_add_path(rule->text, path);
    return true;
}

static bool add_prerequisite(Rule *rule, const char *path)
{
    if (!rule->has_colon)
        depfile_add_colon(rule->text, path);
    rule->has_colon = true;

    text_add(rule->text, " ");
    return add_path(rule, path, DEPFILE_PREREQUISITE);
}

bool add_depfile_rule(Run *run, const Compilation *compilation, Text *text, const char *target)
{
    const Command *command = run->command;
    Rule rule = {.run = run, .text = text};

    /* As in gcc, the user spells the target of -MT. */
    if (command->depfile_target)
        text_add(text, command->depfile_target);
    else if (!add_path(&rule, target, DEPFILE_TARGET))
        return false;

    bool is_whole = true;
    for (size_t i = 0; i < compilation->count; i++)
        is_whole &= !compilation->inputs[i].path || add_prerequisite(&rule, compilation->inputs[i].path);
    for (size_t i = 0; demi_result_dependency(compilation->result, i); i++)
        is_whole &= add_prerequisite(&rule, demi_result_dependency(compilation->result, i));
    for (size_t i = 0; i < command->limits.count; i++)
        is_whole &= !command->limits.items[i].is_path || add_prerequisite(&rule, command->limits.items[i].text);

    text_add(text, rule.has_colon ? "\n" : ":\n");
    return is_whole;
}
