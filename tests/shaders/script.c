/* Reads the claims out of a shader's comments. */
#include "script.h"

#include <regex.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const claim_names[SAYS_KINDS] = {"flags", "extension", "without", "needs",  "has",   "then",    "lacks",
                                             "count", "stores",    "invalid", "status", "error", "warning", "note"};

static const char claim_syntax[] = "// ([a-z]+)(\\(([a-z0-9_.]+)\\))?( at ([-+]?[0-9]+))?: *";
enum { WHOLE, WORD, LABEL = 3, PLACE = 5, GROUPS };

static void add_claim(Script *script, Claim claim)
{
    Claim *claims = realloc(script->claims, (script->count + 1) * sizeof claim);
    if (!claims)
        abort();
    script->claims = claims;
    claims[script->count++] = claim;
}

static const char *cut(char *text, regmatch_t group)
{
    if (group.rm_so < 0)
        return "";
    text[group.rm_eo] = '\0';
    return text + group.rm_so;
}

static void trim(char *text)
{
    for (size_t length = strlen(text); length && strchr(" \t\r", text[length - 1]);)
        text[--length] = '\0';
}

/* A comment that has a claim's shape and an unknown word is a mistake, which must not pass in silence. */
static void read_line(Script *script, const regex_t *syntax, char *text, long line)
{
    regmatch_t groups[GROUPS];
    for (trim(text); regexec(syntax, text, GROUPS, groups, 0) == 0; text += groups[WHOLE].rm_eo) {
        text[groups[WHOLE].rm_so] = '\0';
        trim(text);
        const char *word = cut(text, groups[WORD]), *place = cut(text, groups[PLACE]);
        Claim claim = {.line = line, .label = cut(text, groups[LABEL]), .text = text + groups[WHOLE].rm_eo};
        claim.about = strtol(place, NULL, 10) + (*place >= '0' ? 0 : line);
        while (claim.kind < SAYS_KINDS && strcmp(claim_names[claim.kind], word) != 0)
            claim.kind++;
        if (claim.kind == SAYS_KINDS) {
            printf("%s:%ld: '%s' is not a kind of claim\n", script->path, line, word);
            script->failures++;
        }
        add_claim(script, claim);
    }
}

static bool has_run(const Script *script, const char *label)
{
    for (size_t i = 0; i < script->count; i++) {
        const Claim *claim = &script->claims[i];
        if (claim->kind == SAYS_FLAGS && (!*label || strcmp(claim->label, label) == 0))
            return true;
    }
    return false;
}

static void complete(Script *script)
{
    static char usual_flags[] = "-V";
    if (!has_run(script, ""))
        add_claim(script, (Claim){.kind = SAYS_FLAGS, .line = 1, .label = "", .text = usual_flags});
    for (const Claim *claim = script->claims; claim < script->claims + script->count; claim++)
        if (!has_run(script, claim->label)) {
            printf("%s:%ld: there is no flags(%s)\n", script->path, claim->line, claim->label);
            script->failures++;
        }
}

Script script_read(const char *path)
{
    Script script = {.path = path, .source = bytes_of_file(path)};
    regex_t syntax;
    if (regcomp(&syntax, claim_syntax, REG_EXTENDED) != 0)
        abort();
    char *text = script.source.text, *end = text + script.source.size;
    for (long line = 1; text < end; line++) {
        char *stop = memchr(text, '\n', (size_t)(end - text));
        stop = stop ? stop : end;
        *stop = '\0';
        read_line(&script, &syntax, text, line);
        text = stop + 1;
    }
    regfree(&syntax);
    complete(&script);
    return script;
}

void script_free(Script *script)
{
    free(script->source.text);
    free(script->claims);
}

bool run_includes(const Run *run, const Claim *claim)
{
    return !*claim->label || strcmp(claim->label, run->flags->label) == 0;
}

Claim *run_claim(const Run *run, ClaimKind kind, const Claim *previous)
{
    Claim *claims = run->script->claims;
    for (size_t i = previous ? (size_t)(previous - claims) + 1 : 0; i < run->script->count; i++)
        if (claims[i].kind == kind && run_includes(run, &claims[i]))
            return &claims[i];
    return NULL;
}

void run_fail(const Run *run, long line, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    printf("%s:%ld: with %s%s%s: ", run->script->path, line, run->flags->text, run->extension ? " and " : "",
           run->extension ? run->extension : "");
    vprintf(pattern, arguments);
    putchar('\n');
    va_end(arguments);
    run->script->failures++;
}
