/* Compares demi's messages and output with a test's claims. */
#include "script.h"
#include "spirv/module.h"

#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char message_syntax[] = "^([^|\n]*:([0-9]+):[0-9]+: |demi: | +)(error|warning|note): (.*)$";
enum { WHOLE, LINE = 2, SEVERITY, MESSAGE, GROUPS };

static bool is_claimed(const Run *run, ClaimKind kind, long line, const char *message)
{
    for (Claim *claim = NULL; (claim = run_claim(run, kind, claim));)
        if (!claim->is_met && claim->about == line && strstr(message, claim->text))
            return claim->is_met = true;
    return false;
}

/* Notes need not be claimed. */
static void judge_message(const Run *run, const char *text, const regmatch_t *groups)
{
    char severity = text[groups[SEVERITY].rm_so];
    ClaimKind kind = severity == 'e' ? SAYS_ERROR : severity == 'w' ? SAYS_WARNING : SAYS_NOTE;
    long line = groups[LINE].rm_so < 0 ? 0 : strtol(text + groups[LINE].rm_so, NULL, 10);
    char *message = strndup(text + groups[MESSAGE].rm_so, (size_t)(groups[MESSAGE].rm_eo - groups[MESSAGE].rm_so));
    if (!message)
        abort();

    bool is_expected = is_claimed(run, kind, line, message);
    if (is_expected && run->transcript)
        fprintf(run->transcript, "%s\n", message);
    if (!is_expected && kind != SAYS_NOTE)
        run_fail(run, line, "unexpected %s: %s", claim_names[kind], message);
    free(message);
}

/* The first extension that demi refuses, though the test does not say that it will. */
static bool lacks_extension(Run *run, const char *messages)
{
    static const char refusal[] = "extension not supported: ";
    for (size_t i = 0; i < run->script->count; i++)
        if (run->script->claims[i].kind >= SAYS_ERROR && strstr(run->script->claims[i].text, "not supported"))
            return false;
    const char *name = strstr(messages, refusal);
    if (name) {
        name += strlen(refusal);
        snprintf(run->lack, sizeof run->lack, "%.*s", (int)strcspn(name, " ,;:\n"), name);
    }
    return name;
}

void judge_messages(Run *run, const char *messages)
{
    if (lacks_extension(run, messages))
        return;
    regex_t syntax;
    regmatch_t groups[GROUPS];
    if (regcomp(&syntax, message_syntax, REG_EXTENDED | REG_NEWLINE) != 0)
        abort();
    for (; regexec(&syntax, messages, GROUPS, groups, 0) == 0; messages += groups[WHOLE].rm_eo)
        judge_message(run, messages, groups);
    regfree(&syntax);
    for (ClaimKind kind = SAYS_ERROR; kind <= SAYS_NOTE; kind++)
        for (Claim *claim = NULL; (claim = run_claim(run, kind, claim)); claim->is_met = false)
            if (!claim->is_met)
                run_fail(run, claim->line, "no %s on line %ld says: %s", claim_names[kind], claim->about, claim->text);
}

/* The number of lines from `text` on that match. `after` is set to the end of the first. */
static long count_lines(const Run *run, const Claim *claim, const char *pattern, const char *text, const char **after)
{
    regex_t regex;
    if (!*pattern || regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE) != 0) {
        run_fail(run, claim->line, "not a regular expression: %s", pattern);
        return 0;
    }
    long count = 0;
    for (regmatch_t match; *text && regexec(&regex, text, 1, &match, 0) == 0; count++) {
        text += match.rm_eo;
        text += strcspn(text, "\n");
        text += *text != '\0';
        if (count == 0)
            *after = text;
    }
    regfree(&regex);
    return count;
}

static void judge_pattern(const Run *run, const Claim *claim, const char *output, const char **position)
{
    const char *ignored = NULL;
    bool is_positive = claim->kind == SAYS_HAS || claim->kind == SAYS_THEN;
    char *pattern = claim->text;
    long wanted = claim->kind == SAYS_COUNT ? strtol(pattern, &pattern, 10) : 0;
    long count = count_lines(run, claim, pattern + strspn(pattern, " "), claim->kind == SAYS_THEN ? *position : output,
                             is_positive ? position : &ignored);
    if (is_positive ? count == 0 : count != wanted)
        run_fail(run, claim->line, "%ld lines match, against '%s: %s'", count, claim_names[claim->kind], claim->text);
}

void judge_output(const Run *run, const char *output)
{
    const char *position = output;
    for (const Claim *claim = run->script->claims; claim < run->script->claims + run->script->count; claim++)
        if (claim->kind >= SAYS_HAS && claim->kind <= SAYS_COUNT && run_includes(run, claim))
            judge_pattern(run, claim, output, &position);
}

static const Claim *judge_store(const Run *run, const Claim *claim, const uint32_t *constant)
{
    uint64_t bits = constant[3] | (*constant >> 16 > 4 ? (uint64_t)constant[4] << 32 : 0);
    if (bits != strtoull(claim->text, NULL, 0))
        run_fail(run, claim->line, "0x%llX is stored, against 'stores: %s'", (unsigned long long)bits, claim->text);
    return run_claim(run, SAYS_STORES, claim);
}

void judge_stores(const Run *run, Captured module)
{
    const Claim *claim = run_claim(run, SAYS_STORES, NULL);
    const uint32_t *words = (const uint32_t *)module.text, *end = words + module.size / sizeof *words;
    const uint32_t **constants = calloc(words[3], sizeof *constants);
    if (!constants)
        abort();
    for (const uint32_t *at = words + SPIRV_HEADER_WORDS; at < end && claim; at += *at >> 16) {
        if ((*at & 0xFFFF) == SpvOpConstant)
            constants[at[2]] = at;
        else if ((*at & 0xFFFF) == SpvOpStore && constants[at[2]])
            claim = judge_store(run, claim, constants[at[2]]);
    }
    if (claim)
        run_fail(run, claim->line, "no constant is left for 'stores: %s'", claim->text);
    free((void *)constants);
}

/* Whether a message, and not the source that it quotes, holds `text`. */
static bool says(const char *messages, const char *text)
{
    regex_t syntax;
    regmatch_t groups[GROUPS];
    if (regcomp(&syntax, message_syntax, REG_EXTENDED | REG_NEWLINE) != 0)
        abort();
    bool is_said = false;
    for (; !is_said && regexec(&syntax, messages, GROUPS, groups, 0) == 0; messages += groups[WHOLE].rm_eo) {
        const char *found = strstr(messages + groups[MESSAGE].rm_so, text);
        is_said = found && found < messages + groups[MESSAGE].rm_eo;
    }
    regfree(&syntax);
    return is_said;
}

void judge_refusal(const Run *run, const Process *demi)
{
    const Claim *first = run_claim(run, SAYS_EXTENSION, NULL), *reason = run_claim(run, SAYS_WITHOUT, NULL);
    if (reason && strcmp(reason->text, "nothing") == 0) {
        if (demi->status != 0)
            run_fail(run, reason->line, "without the extension, demi refuses the shader:\n%s", demi->err.text);
        return;
    }
    bool is_explained = reason && says(demi->err.text, reason->text);
    for (const Claim *claim = first; claim && !reason; claim = run_claim(run, SAYS_EXTENSION, claim))
        is_explained |= says(demi->err.text, claim->text);
    if (!is_refusal(demi->status) || !is_explained)
        run_fail(run, first->line, "without the extension, demi exits with %d, and does not say '%s':\n%s",
                 demi->status, (reason ? reason : first)->text, demi->err.text);
}
