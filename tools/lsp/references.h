/* Finding all the uses of a symbol in the workspace.
 *
 * A symbol that a header declares is sought in every shader that includes the header. From one compilation to another
 * it is known by the place of its declaration. All the definitions of a macro count as one symbol. */
#ifndef DEMI_LSP_REFERENCES_H
#define DEMI_LSP_REFERENCES_H

#include "lsp/server.h"

typedef struct {
    const Analysis *analysis; /* the one that the request is about */
    const demi_symbol *symbol;
    const char *declared_in; /* the path of its file; null if it is built in */
} Sought;

/* references.c */

Sought sought_at(const Cursor *cursor, const demi_symbol *symbol);
bool is_sought(const Sought *sought, const Analysis *analysis, const demi_symbol *symbol);

/* Visits the request's own analysis, and then that of each other shader that reads one of these files. */
typedef void ShaderVisitor(void *context, const Analysis *analysis);
void visit_shaders(const Server *server, const Sought *sought, Strings paths, ShaderVisitor *visit, void *context);

/* The same, for those that read the symbol's declaration. */
void visit_users(const Server *server, const Sought *sought, ShaderVisitor *visit, void *context);

/* A text that is the same for one place in all analyses. */
const char *place_key(Server *server, const File *file, Point point);

/* mentions.c */

typedef VECTOR(Point) Points;

/* The places in a file where `name` is written and might mean the symbol, or hide it, under some flags. */
Points find_mentions(Arena *arena, const Sought *sought, const File *file, const char *name);

#endif
