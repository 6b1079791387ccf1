/* The stack of open files, and #include. */
#include "preprocess/state.h"

static bool is_utf16(const SourceText *source)
{
    const char *text = source->text;
    return source->size >= 2 &&
           (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0 || !text[0] != !text[1]);
}

/* Files are told apart by their text, since one file has many paths. */
static uint64_t key_of(const SourceFile *file)
{
    return map_pair(file->size, hash_bytes(file->text, file->size));
}

void input_include_once(Preprocessor *pp)
{
    if (!pp->input->is_once)
        map_slot(pp->arena, &pp->once_files, key_of(pp->input->scanner.file))->pointer = pp->input->scanner.file;
    pp->input->is_once = true;
}

static bool was_included_once(const Preprocessor *pp, const SourceFile *file)
{
    const SourceFile *other = pp->once_files.count ? map_get(&pp->once_files, key_of(file)).pointer : NULL;
    return other && memcmp(other->text, file->text, file->size) == 0;
}

void input_push(Preprocessor *pp, const SourceText *source, Location included_at)
{
    uint32_t depth = pp->input ? pp->input->depth + 1 : 0;
    enforce_limit(pp->diagnostics, included_at, depth, LIMIT_INCLUDE_DEPTH, "nested includes");
    enforce_limit(pp->diagnostics, included_at, pp->sources->files.count, LIMIT_INCLUSIONS, "inclusions");
    enforce_limit(pp->diagnostics, included_at, (uint64_t)pp->sources->file_bytes + source->size, LIMIT_SOURCE_BYTES,
                  "bytes of source");
    if (is_utf16(source))
        report_fatal(pp->diagnostics, source_add_file(pp->sources, source->name, "", 0, included_at)->start,
                     "this file is UTF-16: save it as UTF-8");

    SourceFile *file = source_add_file(pp->sources, source->name, source->text, source->size, included_at);
    if (was_included_once(pp, file))
        return;
    Input *input = ARENA_NEW(pp->arena, Input);
    *input = (Input){.parent = pp->input, .depth = depth, .outer_conditions = pp->conditions.count};
    scanner_open(&input->scanner, file, pp->names, pp->language);
    pp->input = input;
}

/* False at the end of the main file. */
static bool input_pop(Preprocessor *pp)
{
    if (pp->conditions.count > pp->input->outer_conditions)
        report_error(pp->diagnostics, VECTOR_LAST(pp->conditions).at, "this conditional has no #endif");
    pp->conditions.count = pp->input->outer_conditions;
    if (!pp->input->parent)
        return false;
    pp->input = pp->input->parent;
    return true;
}

/* Reads on from `token` for as long as it starts a directive or ends an included file. */
void input_pass_directives(Preprocessor *pp, Token *token)
{
    for (;; scanner_next(pp->input->scanner.flex, token)) {
        if (token->kind == PP_HASH && token->flags & TOKEN_STARTS_LINE)
            directive_run(pp, token->at);
        else if (token->kind != PP_END || !input_pop(pp))
            return;
    }
}

/* A path is not made of tokens: it may hold backslashes and `//`. */
static const char *read_path(Preprocessor *pp, bool *is_angled)
{
    Scanner *scanner = &pp->input->scanner;
    char *opener = scanner_cursor(scanner) + strspn(scanner_cursor(scanner), " \t");
    *is_angled = *opener == '<';
    if (*opener != '"' && !*is_angled)
        return NULL;
    size_t length = strcspn(opener + 1, *is_angled ? ">\n" : "\"\n");
    if (opener[1 + length] != (*is_angled ? '>' : '"'))
        return NULL;
    scanner_seek(scanner, opener + length + 2);
    return arena_string(pp->arena, opener + 1, length);
}

void directive_include(Preprocessor *pp, Location at)
{
    if (!pp->options.has_implicit_includes)
        language_require(pp->language, at, FEATURE_INCLUDE);
    IncludeRequest request = {.requester = pp->input->scanner.file};
    request.name = read_path(pp, &request.is_angled);
    if (!request.name)
        report_fatal(pp->diagnostics, at, "#include takes \"a file\" or <a file>");
    directive_expect_end(pp, NULL, "include");
    directive_finish(pp);

    SourceText found = {0};
    const char *failure = pp->options.include(pp->options.include_context, &request, &found);
    if (failure)
        report_fatal(pp->diagnostics, at, "cannot include '%s': %s", request.name, failure);
    input_push(pp, &found, at);
}

Preprocessor *preprocessor_open(Names *names, Sources *sources, Language *language, const PreprocessorOptions *options,
                                const SourceText *source, Text *listing)
{
    Preprocessor *pp = ARENA_NEW(names->arena, Preprocessor);
    *pp = (Preprocessor){.arena = names->arena,
                         .names = names,
                         .sources = sources,
                         .language = language,
                         .diagnostics = language->diagnostics,
                         .options = *options,
                         .listing = listing};
    input_push(pp, source, 0);
    pp->listed_file = pp->input->scanner.file;
    pp->listed_line = 1;
    version_settle(pp);
    if (options->preamble)
        input_push(pp, &(SourceText){"<command line>", options->preamble, strlen(options->preamble)}, 0);
    return pp;
}
