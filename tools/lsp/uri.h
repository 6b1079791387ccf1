/* File URIs. The server knows a file by its absolute path, with links resolved. */
#ifndef DEMI_LSP_URI_H
#define DEMI_LSP_URI_H

#include "support/strings.h"

/* A URI of any other scheme stands for itself, as a name that no file has. */
const char *uri_to_path(Arena *arena, const char *uri);
const char *uri_of_path(Arena *arena, const char *path);

/* For a file that need not exist. */
const char *canonical_path(Arena *arena, const char *path);

#endif
