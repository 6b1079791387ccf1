/* Reading files, and cutting them into tokens. Comments and spaces stay in the text between the tokens. */
#include "amalgamate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void die(const char *what, const char *subject)
{
    fprintf(stderr, "amalgamate: %s: %s\n", what, subject);
    exit(EXIT_FAILURE);
}

void *allocate(size_t size)
{
    void *block = calloc(1, size);
    if (!block)
        die("cannot allocate", "out of memory");
    return block;
}

char *read_text(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;

    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *text = size >= 0 ? allocate((size_t)size + 1) : NULL;
    if (!text || fseek(file, 0, SEEK_SET) != 0 || fread(text, 1, (size_t)size, file) != (size_t)size)
        die("cannot read", path);
    fclose(file);
    return text;
}

bool token_is(const Token *token, const char *text)
{
    return strncmp(token->text, text, (size_t)token->length) == 0 && !text[token->length];
}

bool token_is_among(const Token *token, const char *words)
{
    for (; *words; words = strchr(words, ' ') + 1)
        if (strncmp(words, token->text, (size_t)token->length) == 0 && words[token->length] == ' ')
            return true;
    return false;
}

/* Tokens */

/* The length of the space, comment or continuation of a line that starts here; 0 if none does. */
static size_t gap_length(const char *text)
{
    if (strncmp(text, "/*", 2) == 0)
        return (size_t)(strstr(text + 2, "*/") + 2 - text);
    if (strncmp(text, "//", 2) == 0)
        return strcspn(text, "\n");
    if (strncmp(text, "\\\n", 2) == 0)
        return 2;
    return isspace((unsigned char)*text) != 0;
}

static int token_length(const char *text)
{
    int length = 0;
    if (*text == '"' || *text == '\'') {
        for (length = 1; text[length] && text[length] != *text; length++)
            length += text[length] == '\\';
        return length + (text[length] != '\0');
    }

    while (isalnum((unsigned char)text[length]) || text[length] == '_')
        length++;
    if (length)
        return length;
    return strncmp(text, "->", 2) == 0 ? 2 : 1;
}

static void cut_into_tokens(File *file)
{
    const char *text = file->text;
    Token *tokens = allocate((strlen(text) + 2) * sizeof(Token));
    tokens[0].text = text;
    file->tokens = tokens + 1;

    for (bool is_in_directive = false; *text;) {
        size_t gap = gap_length(text);
        if (gap) {
            is_in_directive &= *text != '\n';
            text += gap;
            continue;
        }

        is_in_directive |= *text == '#';
        Token token = {.text = text,
                       .length = token_length(text),
                       .is_name = isalpha((unsigned char)*text) || *text == '_',
                       .is_in_directive = is_in_directive};
        file->tokens[file->token_count++] = token;
        text += token.length;
    }
    file->tokens[file->token_count].text = text;
}

/* Files */

static File *add_file(Library *library, const char *path, const char *text, bool is_header);

/* Null for a header that is not the library's own, such as the public one. */
static File *find_header(Library *library, const File *includer, const Token *quoted)
{
    const char *name = quoted->text + 1;
    int length = quoted->length - 2;
    for (size_t i = 0; i < 3; i++) {
        /* Only bison's source names its header from its own folder. */
        const char *slash = strrchr(includer->path, '/');
        int folder_length = i == 2 && slash ? (int)(slash + 1 - includer->path) : 0;
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%.*s%.*s", folder_length, includer->path, length, name);
        for (int k = 0; k < library->file_count; k++)
            if (strcmp(library->files[k]->path, path) == 0)
                return library->files[k];

        snprintf(path, sizeof path, "%s/%.*s", library->folders[i % 2], length, name);
        const char *text = read_text(path);
        if (text)
            return add_file(library, path + strlen(path) - length, text, true);
    }
    return NULL;
}

static File *add_file(Library *library, const char *path, const char *text, bool is_header)
{
    if (library->file_count == MOST_FILES)
        die("too many files", path);

    File *file = allocate(sizeof *file);
    *file = (File){.path = memcpy(allocate(strlen(path) + 1), path, strlen(path)),
                   .text = text,
                   .number = library->file_count,
                   .is_header = is_header,
                   .sees = allocate(MOST_FILES * sizeof(bool))};
    file->sees[file->number] = true;
    library->files[library->file_count++] = file;
    cut_into_tokens(file);

    for (Token *token = file->tokens; token->length; token++) {
        if (token_is(token, "#") && token_is(token + 1, "include") && *token[2].text == '"')
            token->header = find_header(library, file, token + 2);
        for (int i = 0; token->header && i < library->file_count; i++)
            file->sees[i] |= token->header->sees[i];
    }

    names_find(library, file);
    return file;
}

File *library_add(Library *library, const char *path)
{
    const char *text = read_text(path);
    if (!text)
        die("cannot open", path);

    for (size_t i = 0; i < 2; i++)
        if (strncmp(path, library->folders[i], strlen(library->folders[i])) == 0)
            return add_file(library, path + strlen(library->folders[i]) + 1, text, false);
    die("this lies in neither folder", path);
}
