/* The stack of open files, and #include. */
#include "preprocess/state.h"

/* #pragma once */

static const Name *intern_identity(Preprocessor *pp, const char *identity)
{
    return name_intern(&pp->identities, identity, strlen(identity));
}

void input_include_once(Preprocessor *pp)
{
    const Name *identity = pp->input->identity;

    /* The main file did not come from the IncludeCallback, so as yet it is known only by its name. */
    if (!pp->input->parent) {
        const char *found = pp->options.identify(pp->options.include_context, identity->text);
        if (found)
            identity = intern_identity(pp, found);
    }

    map_slot(pp->arena, &pp->once_files, identity->index)->number = true;
}

/* Opening and closing files */

/* Such a file starts with a byte order mark, or with an ASCII character, of which one byte is zero. */
static bool is_utf16(const SourceText *source)
{
    if (source->size < 2)
        return false;

    const char *text = source->text;
    bool has_mark = memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0;
    return has_mark || (text[0] == '\0') != (text[1] == '\0');
}

/* Ends the compilation if the file cannot be read, or is one too many. */
static void check_source(Preprocessor *pp, const SourceText *source, Location included_at, uint32_t depth)
{
    uint64_t total_bytes = (uint64_t)pp->sources->file_bytes + source->size;
    enforce_limit(pp->diagnostics, included_at, depth, LIMIT_INCLUDE_DEPTH, "nested includes");
    enforce_limit(pp->diagnostics, included_at, pp->sources->files.count, LIMIT_INCLUSIONS, "inclusions");
    enforce_limit(pp->diagnostics, included_at, total_bytes, LIMIT_SOURCE_BYTES, "bytes of source");

    /* An empty file stands in for it, so that the message names the file and quotes none of its text. */
    if (is_utf16(source)) {
        const SourceFile *empty = source_add_file(pp->sources, source->name, "", 0, included_at);
        report_fatal(pp->diagnostics, empty->start, "this file is UTF-16: save it as UTF-8");
    }
}

void input_push(Preprocessor *pp, const SourceText *source, Location included_at)
{
    const Name *identity = intern_identity(pp, source->identity ? source->identity : source->name);
    if (map_get(&pp->once_files, identity->index).number)
        return;

    uint32_t depth = pp->input ? pp->input->depth + 1 : 0;
    check_source(pp, source, included_at, depth);

    SourceFile *file = source_add_file(pp->sources, source->name, source->text, source->size, included_at);
    OpenFile *input = ARENA_NEW(pp->arena, OpenFile);
    input->parent = pp->input;
    input->depth = depth;
    input->outer_conditionals = pp->conditionals.count;
    input->identity = identity;
    scanner_open(&input->scanner, file, pp->names, pp->language);
    pp->input = input;
}

/* A conditional must end in the file where it began. */
static void close_conditionals(Preprocessor *pp)
{
    if (pp->conditionals.count > pp->input->outer_conditionals)
        report_error(pp->diagnostics, VECTOR_LAST(pp->conditionals).at, "this conditional has no #endif");
    pp->conditionals.count = pp->input->outer_conditionals;
}

void input_pass_directives(Preprocessor *pp, Token *token)
{
    for (;;) {
        if (token->kind == PP_HASH && token->flags & TOKEN_STARTS_LINE) {
            directive_run(pp, token->at);
        } else if (token->kind == PP_END) {
            close_conditionals(pp);
            if (!pp->input->parent)
                return;
            pp->input = pp->input->parent;
        } else {
            return;
        }
        scanner_next(pp->input->scanner.flex, token);
    }
}

/* #include */

/* Reads "name" or <name> into the request, and returns false if neither comes next. It is read from the text, since a
 * path may hold backslashes and `//`, and so is not made of tokens. */
static bool read_path(Preprocessor *pp, IncludeRequest *request)
{
    Scanner *scanner = &pp->input->scanner;
    char *opener = scanner_cursor(scanner);
    opener += strspn(opener, " \t");
    if (*opener != '"' && *opener != '<')
        return false;

    request->is_angled = *opener == '<';
    char *name = opener + 1;
    size_t length = strcspn(name, request->is_angled ? ">\n" : "\"\n");
    char closer = request->is_angled ? '>' : '"';
    if (name[length] != closer)
        return false;

    scanner_seek(scanner, name + length + 1);
    request->name = arena_string(pp->arena, name, length);
    return true;
}

void directive_include(Preprocessor *pp, Location at)
{
    if (!pp->options.has_implicit_includes)
        language_require(pp->language, at, FEATURE_INCLUDE);

    IncludeRequest request = {.requester = pp->input->scanner.file};
    if (!read_path(pp, &request))
        report_fatal(pp->diagnostics, at, "#include takes \"a file\" or <a file>");
    directive_expect_end(pp, "include");
    directive_finish(pp);

    /* Without the file, the rest of the source would only draw a flood of errors. */
    SourceText found = {0};
    const char *failure = pp->options.include(pp->options.include_context, &request, &found);
    if (failure)
        report_fatal(pp->diagnostics, at, "cannot include '%s': %s", request.name, failure);
    input_push(pp, &found, at);
}
