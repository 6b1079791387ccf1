/* An editor for tests, with the server in the same process. A failure of the client itself ends the program.
 *
 * A file is named by its path from the workspace, or by a URI. A place in it is given by a piece of its text in which
 * '|' marks the cursor. A reply lasts until the next message. */
#ifndef DEMI_TESTS_LSP_CLIENT_H
#define DEMI_TESTS_LSP_CLIENT_H

#include "lsp/server.h"

typedef struct {
    Arena arena;
    Server server;
    char *temporary; /* the folder that holds the workspace, if the client made it */
    const char *root;
    json_t *buffers;     /* the text of each open file, by URI */
    json_t *diagnostics; /* the latest, likewise */
    json_t *received;    /* all that the last message drew */
} Client;

/* With a null root it makes a workspace, which has a space and an accent in its path. The first sends nothing. */
Client *client_new(const char *root);
Client *client_start(const char *root, const char *parameters); /* more of them for `initialize`, as JSON; or null */
void client_free(Client *client);

/* Returns the last message that the bytes drew, or null. */
json_t *client_send_bytes(Client *client, const char *bytes, size_t size);

/* These take the parameters over. A request returns its result, or else its error. */
void client_notify(Client *client, const char *method, json_t *parameters);
json_t *client_request(Client *client, const char *method, json_t *parameters);

const char *client_uri(Client *client, const char *file);
void client_save(Client *client, const char *file, const char *text); /* without telling the server */
void client_edit(Client *client, const char *file, const char *text); /* opens it if need be */
void client_close(Client *client, const char *file);
const char *client_text(Client *client, const char *file); /* its buffer's, or else what is saved */

/* Parameters for any of the requests about a place, with a range and a new name. Columns count UTF-16. */
json_t *client_place(Client *client, const char *file, const char *place, const char *new_name);

/* `method` lacks "textDocument/". */
json_t *client_ask(Client *client, const char *method, const char *file, const char *place);

/* Makes a WorkspaceEdit's changes, in the buffers. */
void client_apply(Client *client, const json_t *edit);

/* As compact JSON with no quotes, and with each range as LINE:COLUMN-LINE:COLUMN. */
const char *client_show(Client *client, const json_t *value);
const char *client_diagnostics(Client *client, const char *file);

#endif
