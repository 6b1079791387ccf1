/* The names that each file defines outside its functions, and how they are spelt in the end. */
#include "amalgamate.h"

#include <ctype.h>
#include <string.h>

/* Definitions */

static size_t bucket_of(const Token *name)
{
    size_t hash = 0;
    for (int i = 0; i < name->length; i++)
        hash = hash * 31 + (unsigned char)name->text[i];
    return hash % BUCKET_COUNT;
}

static bool is_tag(const Token *name)
{
    return token_is_among(name - 1, "struct union enum ");
}

static bool defines(const Definition *definition, const Token *name)
{
    return definition->name->length == name->length && definition->is_tag == is_tag(name) &&
           memcmp(definition->name->text, name->text, (size_t)name->length) == 0;
}

static void define(Library *library, const File *file, const Token *name, bool is_external_data)
{
    Definition **link = &library->definitions[bucket_of(name)];
    for (; *link; link = &(*link)->next)
        if ((*link)->file == file && defines(*link, name))
            return;

    *link = allocate(sizeof **link);
    **link = (Definition){name, file, is_tag(name), is_external_data, NULL};
}

/* Reading declarations */

typedef struct {
    Library *library;
    File *file;
    Token *token;
} Reader;

static void advance(Reader *reader)
{
    do
        reader->token += reader->token->length != 0;
    while (reader->token->is_in_directive);
}

static void skip_brackets(Reader *reader)
{
    int depth = 0;
    do {
        depth += token_is_among(reader->token, "( [ { ") - token_is_among(reader->token, ") ] } ");
        advance(reader);
    } while (depth > 0 && reader->token->length);
}

/* Such as VECTOR(...), or the `void` of `void (*name)(...)`. */
static bool is_no_declarator(const Token *name)
{
    bool is_macro = true;
    for (int i = 0; i < name->length; i++)
        is_macro &= !islower((unsigned char)name->text[i]);
    return token_is(name + 1, "(") && (is_macro || token_is(name + 2, "*") ||
                                       token_is_among(name, "static_assert _Static_assert _Alignas __attribute__ "));
}

static bool is_declarator(const Token *token)
{
    return token->is_name && !is_tag(token) && token_is_among(token + 1, "( [ ; , = : ") && !is_no_declarator(token);
}

/* The name in `(*name)`, or null. */
static Token *pointer_declarator(Token *bracket)
{
    return token_is(bracket, "(") && token_is(bracket + 1, "*") && bracket[2].is_name ? bracket + 2 : NULL;
}

static void read_enumerators(Reader *reader)
{
    for (bool is_next = true; !token_is(reader->token, "}") && reader->token->length;) {
        if (is_next && reader->token->is_name && !token_is(reader->token + 1, "("))
            define(reader->library, reader->file, reader->token, false);
        is_next = token_is(reader->token, ",");
        skip_brackets(reader);
    }
}

static void read_body(Reader *reader);

static void read_members(Reader *reader)
{
    while (!token_is(reader->token, "}") && reader->token->length) {
        Token *token = reader->token;
        if (token_is(token, "{")) {
            read_body(reader);
            continue;
        }

        token->is_member = is_declarator(token) && !token_is(token - 1, ":");
        if (pointer_declarator(token))
            pointer_declarator(token)->is_member = true;
        skip_brackets(reader);
    }
}

/* The braces of a struct, a union or an enum. */
static void read_body(Reader *reader)
{
    const Token *before = reader->token - 1;
    if (is_tag(before))
        define(reader->library, reader->file, before--, false);

    advance(reader);
    if (token_is(before, "enum"))
        read_enumerators(reader);
    else
        read_members(reader);
    advance(reader);
}

static void skip_initializer(Reader *reader)
{
    while (!token_is_among(reader->token, ", ; ") && reader->token->length)
        skip_brackets(reader);
}

/* Up to its semicolon, or the end of its function's body. */
static void read_declaration(Reader *reader)
{
    Token *first = reader->token;
    bool is_local =
        token_is_among(first, "static typedef ") || (token_is(first, "_Noreturn") && token_is(first + 1, "static"));
    bool is_data = token_is(first, "extern");

    while (!token_is(reader->token, ";") && reader->token->length) {
        Token *token = reader->token;
        const Token *name = is_declarator(token) ? token : pointer_declarator(token);
        if (name && (is_local || reader->file->is_header)) {
            define(reader->library, reader->file, name, is_data);
            first->needs_static = !is_local && !is_data;
        }

        bool opens_type = token_is(token, "{") && (is_tag(token) || is_tag(token - 1));
        if (opens_type)
            read_body(reader);
        else if (token_is(token, "="))
            skip_initializer(reader);
        else
            skip_brackets(reader);

        if (token_is(token, "{") && !opens_type)
            return;
    }
    advance(reader);
}

void names_find(Library *library, File *file)
{
    for (const Token *token = file->tokens; token->length; token++)
        if (token_is(token, "#") && token_is(token + 1, "define"))
            define(library, file, token + 2, false);

    Reader reader = {library, file, file->tokens};
    if (reader.token->is_in_directive)
        advance(&reader);
    while (reader.token->length)
        read_declaration(&reader);
}

/* Spelling */

/* A file's own definition, or else that of a header which it includes. A tag may be used with neither in sight, and is
 * then that of the file whose path is most alike. */
static int closeness(const File *user, const Definition *definition)
{
    if (user->sees[definition->file->number])
        return user == definition->file ? FILENAME_MAX + 1 : FILENAME_MAX;

    int shared = 0;
    while (user->path[shared] && user->path[shared] == definition->file->path[shared])
        shared++;
    return definition->is_tag ? shared : -1;
}

void names_write(FILE *output, const Library *library, const File *file, const Token *name)
{
    const Definition *first = NULL, *meant = NULL;
    bool is_member = name->is_member || token_is_among(name - 1, ". -> ");
    for (const Definition *next = is_member ? NULL : library->definitions[bucket_of(name)]; next; next = next->next) {
        if (!defines(next, name))
            continue;
        first = first ? first : next;
        if (closeness(file, next) > (meant ? closeness(file, meant) : -1))
            meant = next;
    }

    fprintf(output, meant && meant->is_external_data ? "demi_data_%.*s" : "%.*s", name->length, name->text);
    if (meant && meant != first)
        fprintf(output, "_%d", meant->file->number);
}
