#include "trial.h"

#include "../fuzz/setup.h"
#include "base/hash.h"
#include "support/memory.h"
#include "support/spirv_tools.h"

#include <ctype.h>
#include <signal.h>
#include <unistd.h>

enum { HEALING_ROUNDS = 4, LONGEST_RUN = 6 };

/* No shader that is mutated comes near these, so a mutant that passes them costs out of all proportion. */
enum { MOST_MEMORY = 400 << 20, MOST_WORDS = 1 << 20, MOST_SECONDS = 120 };

static const char *volatile flags_in_hand = "", *volatile text_in_hand = "";

static void show_mutant_and_end(int signal_number)
{
    const char *parts[] = {"// crashed or hung, as ", flags_in_hand, "\n", text_in_hand};
    for (size_t i = 0; i < COUNT_OF(parts) && write(STDOUT_FILENO, parts[i], strlen(parts[i])) >= 0;)
        i++;
    _exit(128 + signal_number);
}

void trial_watch_for_crashes(void)
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGALRM};
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = show_mutant_and_end}, NULL);
}

static demi_result *compile(const Trial *trial, const char *text)
{
    demi_options *options = setup_options(trial->flags);
    demi_options_set_memory_cap(options, MOST_MEMORY);
    flags_in_hand = trial->flags, text_in_hand = text;
    alarm(MOST_SECONDS);
    demi_result *result = demi_compile(options, (demi_stage)setup_stage(trial->flags), trial->path, text, strlen(text));
    alarm(0);
    flags_in_hand = text_in_hand = "";
    demi_options_free(options);
    return result;
}

size_t trial_count_errors(Arena *scratch, const Trial *trial)
{
    demi_result *result = compile(trial, mutant_write(scratch, trial->tokens));
    size_t count = 0;
    const demi_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = demi_result_diagnostic(result, i)); i++)
        count += diagnostic->severity == DEMI_ERROR;
    demi_result_free(result);
    return count;
}

static Tokens without_reported_lines(Arena *scratch, Tokens tokens, const demi_result *result)
{
    Map reported = {0};
    const demi_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = demi_result_diagnostic(result, i)); i++)
        map_slot(scratch, &reported, diagnostic->position.line)->number |= diagnostic->severity == DEMI_ERROR;
    Tokens kept = {0};
    for (uint32_t i = 0, line = 0, dropped_until = 0; i < tokens.count; i++) {
        bool starts_line = i == 0 || tokens.items[i].flags & TOKEN_STARTS_LINE;
        if (starts_line && map_get(&reported, ++line).number && i >= dropped_until)
            dropped_until = mutant_statement_end(tokens, i);
        if (i >= dropped_until)
            VECTOR_PUSH(scratch, kept, tokens.items[i]);
    }
    return kept;
}

void trial_heal(Arena *scratch, Trial *trial)
{
    for (uint32_t round = 0, count = 0; round < HEALING_ROUNDS && count != trial->tokens.count; round++) {
        count = trial->tokens.count;
        demi_result *result = compile(trial, mutant_write(scratch, trial->tokens));
        if (demi_result_status(result) != DEMI_OK)
            trial->tokens = without_reported_lines(scratch, trial->tokens, result);
        demi_result_free(result);
    }
}

/* Numbers and what is in [brackets] differ between faults of one kind. The number of a rule stays. */
static const char *kind_of(Arena *arena, const char *complaint)
{
    Text kind = {.arena = arena};
    for (const char *at = complaint; *at && *at != '\n'; at++) {
        if (at[0] == '[' && at[1] == '%')
            at += strcspn(at, "]\n") - 1;
        else if (!isdigit((unsigned char)*at))
            text_add_character(&kind, *at);
    }
    return text_string(&kind);
}

static const char *validate(Judge *judge, const demi_result *result, const char *environment)
{
    size_t count = 0;
    const uint32_t *module = demi_result_words(result, &count);
    if (count > MOST_WORDS)
        return "a module out of all proportion";
    uint64_t key = hash_bytes(environment, strlen(environment));
    for (size_t i = 0; i < count; i++)
        key = hash_mix(key, module[i]);
    MapValue *known = map_slot(judge->arena, &judge->complaints, key);
    if (!known->pointer) {
        Process validator = spirv_tools_validate(module, count * sizeof *module, environment);
        known->pointer = (void *)(validator.status ? kind_of(judge->arena, validator.err.text) : "");
        process_free(&validator);
        judge->validated++;
    }
    return *(const char *)known->pointer ? known->pointer : NULL;
}

/* Two kinds of module need not be valid: SPIR-V that the shader spells out, and interpolation of a half, which warns.
 */
static bool is_excused(const demi_result *result, const char *text)
{
    const demi_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = demi_result_diagnostic(result, i)); i++)
        if (diagnostic->warning && strcmp(diagnostic->warning, "half-interpolation") == 0)
            return true;
    return strstr(text, "GL_EXT_spirv_intrinsics") != NULL;
}

const char *trial_judge(Judge *judge, Arena *scratch, const Trial *trial)
{
    const char *text = mutant_write(scratch, trial->tokens), *fault = NULL;
    demi_result *result = compile(trial, text);
    if (demi_result_status(result) == DEMI_OUT_OF_MEMORY)
        fault = "memory out of all proportion";
    if (demi_result_status(result) == DEMI_OK && !is_excused(result, text)) {
        judge->accepted++;
        fault = validate(judge, result, setup_environment(trial->flags));
    }
    demi_result_free(result);
    return fault;
}

static bool try_without(Judge *judge, Trial *trial, const char *fault, uint32_t first, uint32_t end)
{
    Arena scratch = arena_new();
    Trial smaller = *trial;
    smaller.tokens = mutant_without(&scratch, trial->tokens, first, end);
    const char *new_fault = trial_judge(judge, &scratch, &smaller);
    bool is_same = new_fault && strcmp(new_fault, fault) == 0;
    if (is_same) {
        memcpy(trial->tokens.items, smaller.tokens.items, smaller.tokens.count * sizeof(Token));
        trial->tokens.count = smaller.tokens.count;
    }
    arena_release(&scratch);
    return is_same;
}

/* From the end, so that uses go before their declarations. */
void trial_reduce(Judge *judge, Trial *trial, const char *fault)
{
    for (uint32_t count = 0; count != trial->tokens.count;) {
        count = trial->tokens.count;
        for (uint32_t i = count; i-- > 0;)
            if (trial->tokens.items[i].flags & TOKEN_STARTS_LINE)
                try_without(judge, trial, fault, i, mutant_statement_end(trial->tokens, i));
    }
    for (uint32_t i = trial->tokens.count; i-- > 0;)
        for (uint32_t length = 1; length <= LONGEST_RUN && i + length <= trial->tokens.count; length++)
            if (try_without(judge, trial, fault, i, i + length))
                break;
}
