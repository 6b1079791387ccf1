/* demi-lsp: a language server that compiles a shader again on every change. docs/editors.md is its manual.
 *
 *   server.c       takes each message to its handler; transport.c frames the messages
 *   documents.c    the files that the editor has open, and which shader each is checked within
 *   project.c      flags, from manifests and settings
 *   analysis.c     one compilation, with the library's index
 *   diagnostics.c, hover.c, navigation.c, completion.c and signature.c answer from an analysis
 *   references.c   every use of a symbol in the workspace; rename.c and mentions.c check that it is safe to change */
#ifndef DEMI_LSP_SERVER_H
#define DEMI_LSP_SERVER_H

#include "lsp/lines.h"
#include "lsp/project.h"
#include "lsp/tokens.h"
#include "lsp/transport.h"

/* The protocol's codes. */
enum {
    ERROR_PARSE = -32700,
    ERROR_INVALID_REQUEST = -32600,
    ERROR_NO_METHOD = -32601,
    ERROR_INVALID_PARAMETERS = -32602,
    ERROR_NOT_INITIALIZED = -32002,
    ERROR_FAILED = -32803,
};

typedef struct {
    const char *path;
    Lines lines;
} File;

/* A name by which the library knows a file. */
typedef struct {
    const char *name;
    const File *file;
} FileName;

/* One compilation, with a copy of each file that it read. */
typedef struct {
    Arena arena;
    const char *path, *folder; /* of the shader; and where its flags' paths start from */
    VECTOR(FileName) names;
    Strings missing;         /* the paths that it could not read */
    demi_result *result;     /* null if the flags are wrong */
    const char *complaint;   /* then, why */
    const demi_index *index; /* never null */
    unsigned user_count;
} Analysis;

typedef struct Document {
    Arena arena; /* for the next two */
    const char *uri, *path;
    json_t *text;
    bool is_in_doubt;   /* a message that was refused may have changed the text */
    Analysis *analysis; /* of itself, or of a shader that includes it */
    struct Document *next;
} Document;

typedef struct {
    FILE *output;
    Encoding encoding;
    bool is_initialized, is_shut_down, has_exited;
    bool can_watch_files;
    char *root;
    json_t *settings;
    Project project;
    Document *documents;
    json_t *reported_includers; /* its keys are the paths of the shaders that have diagnostics and are not open */

    /* For the current message. */
    Arena scratch;
    int error_code;
    const char *error;
} Server;

/* server.c */

Server server_new(FILE *output);
void server_free(Server *server);

/* Reads one message, and answers it. False once there will be no more. */
bool server_step(Server *server, FILE *input);

/* Looks through the workspace again, and compiles each open document again. */
void server_load_project(Server *server);

/* A request's handler returns its result, or null once it has failed. */
typedef json_t *Handler(Server *server, const json_t *parameters);
json_t *server_fail(Server *server, int code, const char *pattern, ...) PRINTF_LIKE(3);

/* Takes ownership of the parameters. */
void server_notify(const Server *server, const char *method, json_t *parameters);

/* analysis.c */

/* Text to read in place of a file's. */
typedef struct Overlay {
    const char *path;
    Bytes text;
    const struct Overlay *next;
} Overlay;

/* Compiles a file as a shader. The overlays, which may be null, come before the open documents' text. */
Analysis *analysis_new(const Server *server, const char *path, const Overlay *overlays);

/* Whether a file can be compiled by itself: its name, its flags or a #pragma give it a stage. */
bool analysis_knows_stage(Server *server, const char *path, Bytes text);

/* It is freed once its last user has released it. It may be null. */
void analysis_release(Analysis *analysis);

/* Each is null if the compilation did not read it. */
const File *analysis_file(const Analysis *analysis, const char *path);
const File *analysis_file_named(const Analysis *analysis, const char *name);

/* target.c: whether a source that has no flags is to be checked for OpenGL or WebGL, and not for Vulkan. */
bool is_plainly_for_opengl(RoughTokens tokens, bool is_header);

/* documents.c */

Handler documents_open, documents_change, documents_close;
Document *documents_find(const Server *server, const char *path);
void documents_free(Server *server);

/* Marks every document's text as possibly out of date, after a message that could not be read. */
void documents_doubt(const Server *server);

/* Compiles again each open document that depends on the file, or all if `path` is null, and publishes diagnostics. */
void documents_refresh(Server *server, const char *path);

/* Where a request points. */
typedef struct {
    const Document *document;
    const Analysis *analysis;
    const File *file;
    Point point;
} Cursor;

/* These return false once they have failed. The first leaves the point unset. */
bool cursor_in_document(Server *server, const json_t *parameters, Cursor *cursor);
bool cursor_at_position(Server *server, const json_t *parameters, Cursor *cursor);

/* The use whose name is at the cursor or ends there, or null. */
const demi_use *cursor_use(const Cursor *cursor);

const char *uri_for(Server *server, const char *path);
json_t *range_of_place(const Server *server, const File *file, demi_place place);
json_t *location_of(Server *server, const File *file, demi_place place);

/* diagnostics.c */
void diagnostics_publish(Server *server, const Analysis *analysis, const char *path);
void diagnostics_clear(Server *server, const char *path);
Handler offer_fixes;

/* hover.c */
Handler hover, dim_inactive_groups;

/* navigation.c */
Handler go_to_definition, list_symbols;

/* references.c */
Handler find_references;

/* rename.c */
Handler rename_symbol;

/* completion.c */
Handler complete;

/* signature.c */
Handler help_with_signature;

#endif
