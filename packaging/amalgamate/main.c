/* amalgamate OUTPUT LICENCE SOURCE_FOLDER GENERATED_FOLDER SOURCE... */
#include "amalgamate.h"

#include <stdlib.h>
#include <string.h>

enum { OUTPUT = 1, LICENCE, SOURCE_FOLDER, GENERATED_FOLDER, FIRST_SOURCE };

static const char introduction[] =
    "/* demi, a GLSL to SPIR-V compiler, as one file. It needs only demi.h beside it, a C11 compiler and the C "
    "library.\n"
    " * It is generated from demi's sources, so make changes there. */\n\n"
    "#ifndef _XOPEN_SOURCE\n"
    "#define _XOPEN_SOURCE 700\n"
    "#endif\n\n"
    "/* A header's functions are static here, and a file that includes it may call none of them. */\n"
    "#ifdef __GNUC__\n"
    "#pragma GCC diagnostic ignored \"-Wunused-function\"\n"
    "#pragma GCC diagnostic ignored \"-Wunused-parameter\"\n"
    "#pragma GCC diagnostic ignored \"-Wunused-but-set-variable\"\n"
    "#pragma GCC diagnostic ignored \"-Wsign-compare\"\n"
    "#endif\n\n"
    "/* Folding must not depend on whether the host can fuse a multiply and an add. */\n"
    "#if defined(__clang__)\n"
    "#pragma STDC FP_CONTRACT OFF\n"
    "#elif defined(__GNUC__)\n"
    "#pragma GCC optimize(\"fp-contract=off\")\n"
    "#endif\n\n"
    "#include \"demi.h\"\n";

/* The library's own headers are written in place, and #line would name files that are not there. */
static bool is_left_out(const Token *token)
{
    if (!token_is(token, "#"))
        return false;
    return token_is(token + 1, "line") || (token_is(token + 1, "include") && *token[2].text == '"') ||
           (token_is(token + 1, "pragma") && token_is(token + 2, "once")) ||
           (token_is(token + 1, "define") && token_is(token + 2, "_XOPEN_SOURCE"));
}

static void write_file(FILE *output, const Library *library, File *file)
{
    if (file->is_written)
        return;
    file->is_written = true;
    fprintf(output, "\n/* ======== %s ======== */\n", file->path);

    const char *copied = file->text;
    for (const Token *token = file->tokens; token->length; token++) {
        if (token->text < copied)
            continue;
        fwrite(copied, 1, (size_t)(token->text - copied), output);
        copied = token->text + (is_left_out(token) ? strcspn(token->text, "\n") : (size_t)token->length);

        if (token->header)
            write_file(output, library, token->header);
        if (token->needs_static)
            fputs("static ", output);
        if (token->is_name)
            names_write(output, library, file, token);
        else if (!is_left_out(token))
            fwrite(token->text, 1, (size_t)token->length, output);
    }
    fputs(copied, output);
}

int main(int argc, char **argv)
{
    if (argc <= FIRST_SOURCE)
        die("usage", "amalgamate OUTPUT LICENCE SOURCE_FOLDER GENERATED_FOLDER SOURCE...");

    Library *library = allocate(sizeof *library);
    library->folders[0] = argv[SOURCE_FOLDER];
    library->folders[1] = argv[GENERATED_FOLDER];
    for (int i = FIRST_SOURCE; i < argc; i++)
        library_add(library, argv[i]);

    const char *licence = read_text(argv[LICENCE]);
    FILE *output = licence ? fopen(argv[OUTPUT], "wb") : NULL;
    if (!output)
        die("cannot open", argv[licence ? OUTPUT : LICENCE]);

    fprintf(output, "/*\n%s*/\n\n%s", licence, introduction);
    for (int i = 0; i < library->file_count; i++)
        if (!library->files[i]->is_header)
            write_file(output, library, library->files[i]);

    if (ferror(output) || fclose(output) != 0)
        die("cannot write", argv[OUTPUT]);
    return EXIT_SUCCESS;
}
