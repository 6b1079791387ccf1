#include "fuzz.h"

#include "setup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Without it, a few doubling macros would take a sanitized run many seconds to refuse. tests/limits covers those. */
enum { MEMORY_CAP = 8 << 20 };

void fuzz_require(bool holds, const char *condition)
{
    if (!holds) {
        fprintf(stderr, "This does not hold: %s\n", condition);
        abort();
    }
}

static void check_position(const demi_position *position)
{
    if (!position->file)
        return;
    REQUIRE(strlen(position->file) < MEMORY_CAP && position->column > 0);
    REQUIRE(!memchr(position->line_text, '\n', position->line_length));
}

static void check_variables(const demi_variable *const *variables, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        REQUIRE(strlen(variables[i]->name) + strlen(variables[i]->type) < MEMORY_CAP);
        check_variables(variables[i]->members, variables[i]->member_count);
    }
}

void fuzz_check_result(const demi_result *result)
{
    bool has_error = false;
    const demi_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = demi_result_diagnostic(result, i)); i++) {
        REQUIRE(strlen(diagnostic->message) > 0);
        check_position(&diagnostic->position);
        has_error |= diagnostic->severity == DEMI_ERROR;
    }
    const demi_requirement *requirement;
    for (size_t i = 0; (requirement = demi_result_requirement(result, i)); i++) {
        REQUIRE(strlen(requirement->name) < MEMORY_CAP);
        check_position(&requirement->position);
    }
    const demi_module *module;
    for (size_t i = 0; (module = demi_result_module(result, i)); i++)
        if (module->reflection)
            check_variables(module->reflection->variables, module->reflection->variable_count);
    size_t count = 0, size = 0;
    const char *text = demi_result_text(result, &size);
    REQUIRE(!text || text[size] == '\0');
    REQUIRE(has_error == (demi_result_status(result) != DEMI_OK));
    REQUIRE(!has_error || (!text && !demi_result_words(result, &count)));
}

static const char *include(void *header, const char *name, bool is_angled, const char *requester, demi_source *found)
{
    (void)is_angled, (void)requester;
    const char *suffix = strrchr(name, '.');
    *found = *(const demi_source *)header;
    found->name = name;
    return suffix && strcmp(suffix, ".h") == 0 ? NULL : "there is no such file";
}

/* Splits `text` at the first `separator`, and returns what follows it. */
static demi_source split(demi_source *text, char separator)
{
    const char *at = text->size ? memchr(text->text, separator, text->size) : NULL;
    if (!at)
        return (demi_source){NULL, "", 0};
    demi_source rest = {NULL, at + 1, text->size - (size_t)(at + 1 - text->text)};
    text->size -= rest.size + 1;
    return rest;
}

/* Takes the first line off `text`, and returns the input that the rest is. */
static demi_input read_input(demi_source text, char *words, size_t room)
{
    demi_source source = split(&text, '\n');
    snprintf(words, room, "%.*s ", (int)text.size, text.text);
    source.name = "input";
    return (demi_input){(demi_stage)(setup_stage(words) % SETUP_STAGES), source};
}

demi_result *fuzz_translate(Translator *translate, const uint8_t *data, size_t size)
{
    demi_source first = {NULL, (const char *)data, size}, header = split(&first, '\f'), second = split(&first, '\v');
    char words[128];
    demi_input inputs[2];
    inputs[1] = read_input(second, words, sizeof words);
    inputs[0] = read_input(first, words, sizeof words);
    demi_options *options = setup_options(words);
    demi_options_set_includer(options, include, &header);
    demi_options_set_memory_cap(options, MEMORY_CAP);
    demi_result *result = translate == demi_compile && second.size
                              ? demi_link(options, inputs, 2)
                              : translate(options, inputs->stage, "input", inputs->source.text, inputs->source.size);
    demi_options_free(options);
    fuzz_check_result(result);
    return result;
}

bool fuzz_module_is_readable(const demi_result *result)
{
    size_t count = 0;
    const uint32_t *module = demi_result_words(result, &count);
    if (!module)
        return true;
    demi_options *options = setup_options("");
    demi_result *inspection = demi_inspect(options, "output", module, count * sizeof *module);
    bool is_readable = demi_result_status(inspection) == DEMI_OK;
    if (!is_readable)
        fprintf(stderr, "%s\n", demi_result_diagnostic(inspection, 0)->message);
    demi_result_free(inspection);
    demi_options_free(options);
    return is_readable;
}
