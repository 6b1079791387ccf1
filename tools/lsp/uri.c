/* Converts between file URIs and canonical paths, with percent-encoding (RFC 3986). */
#include "lsp/uri.h"

#include "base/path.h"
#include "support/folders.h"
#include "support/platform.h"

#include <ctype.h>

static const char scheme[] = "file://";

const char *canonical_path(Arena *arena, const char *path)
{
    char *real = platform_real_path(path);
    const char *canonical = real ? arena_duplicate(arena, real) : path_resolve(arena, path);
    free(real);
    return canonical;
}

const char *uri_to_path(Arena *arena, const char *uri)
{
    const char *next = starts_with(uri, scheme) ? strchr(uri + strlen(scheme), '/') : NULL;
    if (!next)
        return arena_duplicate(arena, uri);

    Text path = {.arena = arena};
    for (; *next; next++) {
        bool is_escape = next[0] == '%' && isxdigit((unsigned char)next[1]) && isxdigit((unsigned char)next[2]);
        long byte = is_escape ? strtol((const char[]){next[1], next[2], 0}, NULL, 16) : (unsigned char)*next;
        text_add_character(&path, (char)byte);
        next += is_escape ? 2 : 0;
    }

    /* On Windows the drive follows the first slash. */
    const char *decoded = text_string(&path);
    return canonical_path(arena, decoded[1] != '/' && path_is_absolute(decoded + 1) ? decoded + 1 : decoded);
}

const char *uri_of_path(Arena *arena, const char *path)
{
    Text uri = {.arena = arena};
    text_printf(&uri, *path == '/' ? "%s" : "%s/", scheme);
    for (const unsigned char *next = (const unsigned char *)path; *next; next++) {
        bool is_plain = *next < 0x80 && (isalnum(*next) || strchr("/-._~", *next));
        text_printf(&uri, is_plain ? "%c" : "%%%02X", *next);
    }
    return text_string(&uri);
}
