#include "client.h"

#include "base/path.h"
#include "lsp/uri.h"
#include "support/platform.h"

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "the client failed: %s\n", what);
        abort();
    }
}

Client *client_new(const char *root)
{
    Client *client = MEMORY_NEW(Client, 1);
    *client = (Client){
        .arena = arena_new(), .server = server_new(NULL), .buffers = json_object(), .diagnostics = json_object()};
    if (!root) {
        client->temporary = memory_check(platform_make_temporary_folder());
        root = path_join(&client->arena, client->temporary, "caf\xC3\xA9 100%");
        require(platform_make_folders(root), root);
    }
    client->root = canonical_path(&client->arena, root);
    return client;
}

Client *client_start(const char *root, const char *parameters)
{
    Client *client = client_new(root);
    json_t *all = json_loads(parameters ? parameters : "{}", 0, NULL);
    require(all != NULL, "the parameters are not JSON");
    json_object_set_new(all, "rootUri", json_string(uri_of_path(&client->arena, client->root)));
    client_request(client, "initialize", all);
    return client;
}

void client_free(Client *client)
{
    server_free(&client->server);
    if (client->temporary)
        require(platform_remove_tree(client->temporary), client->temporary);

    free(client->temporary);
    json_decref(client->buffers);
    json_decref(client->diagnostics);
    json_decref(client->received);
    arena_release(&client->arena);
    free(client);
}

/* Messages */

/* It does not use the server's own reader, so that a fault in the framing cannot hide. */
static void receive(Client *client, const char *output)
{
    json_decref(client->received);
    client->received = json_array();
    while (*output) {
        require(starts_with(output, "Content-Length: "), output);
        char *rest;
        size_t length = strtoul(output + strlen("Content-Length: "), &rest, 10);
        require(starts_with(rest, "\r\n\r\n") && strlen(rest + 4) >= length, output);
        json_t *message = json_loadb(rest + 4, length, 0, NULL);
        require(json_object_get(message, "jsonrpc") != NULL, output);
        json_array_append_new(client->received, message);
        output = rest + 4 + length;

        const json_t *parameters = json_object_get(message, "params");
        if (json_object_get(parameters, "diagnostics"))
            json_object_set(client->diagnostics, json_string_value(json_object_get(parameters, "uri")),
                            json_object_get(parameters, "diagnostics"));
    }
}

json_t *client_send_bytes(Client *client, const char *bytes, size_t size)
{
    char *output;
    size_t output_size;
    FILE *input = memory_check(fmemopen((void *)bytes, size, "r"));
    client->server.output = memory_check(open_memstream(&output, &output_size));
    while (server_step(&client->server, input))
        continue;
    require(fclose(input) == 0 && fclose(client->server.output) == 0, "closing the streams");

    receive(client, output);
    free(output);
    return json_array_get(client->received, json_array_size(client->received) - 1);
}

static json_t *send_message(Client *client, json_t *message)
{
    Arena arena = arena_new();
    char *body = memory_check(json_dumps(message, JSON_COMPACT));
    const char *bytes = arena_printf(&arena, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
    json_t *last = client_send_bytes(client, bytes, strlen(bytes));

    free(body);
    json_decref(message);
    arena_release(&arena);
    return last;
}

void client_notify(Client *client, const char *method, json_t *parameters)
{
    send_message(client, json_pack("{ssssso?}", "jsonrpc", "2.0", "method", method, "params", parameters));
}

json_t *client_request(Client *client, const char *method, json_t *parameters)
{
    json_t *reply = send_message(
        client, json_pack("{sssissso?}", "jsonrpc", "2.0", "id", 7, "method", method, "params", parameters));
    json_t *result = json_object_get(reply, json_object_get(reply, "error") ? "error" : "result");
    require(result && json_integer_value(json_object_get(reply, "id")) == 7, method);
    return result;
}

/* Files */

const char *client_uri(Client *client, const char *file)
{
    return strchr(file, ':') ? file : uri_of_path(&client->arena, path_join(&client->arena, client->root, file));
}

void client_save(Client *client, const char *file, const char *text)
{
    const char *path = path_join(&client->arena, client->root, file);
    require(platform_make_folders(path_folder(&client->arena, path)) && platform_write(path, text, strlen(text)), path);
}

void client_edit(Client *client, const char *file, const char *text)
{
    const char *uri = client_uri(client, file);
    json_t *string = json_of_text(text);
    if (json_object_get(client->buffers, uri))
        client_notify(client, "textDocument/didChange",
                      json_pack("{s{ss}s[{sO}]}", "textDocument", "uri", uri, "contentChanges", "text", string));
    else
        client_notify(client, "textDocument/didOpen",
                      json_pack("{s{sssO}}", "textDocument", "uri", uri, "text", string));
    json_object_set_new(client->buffers, uri, string);
}

void client_close(Client *client, const char *file)
{
    const char *uri = client_uri(client, file);
    client_notify(client, "textDocument/didClose", json_pack("{s{ss}}", "textDocument", "uri", uri));
    json_object_del(client->buffers, uri);
}

/* Like an editor, it does not show a saved file's byte order mark. */
const char *client_text(Client *client, const char *file)
{
    const char *uri = client_uri(client, file);
    if (json_object_get(client->buffers, uri))
        return arena_duplicate(&client->arena, json_string_value(json_object_get(client->buffers, uri)));

    Contents contents;
    require(platform_read(uri_to_path(&client->arena, uri), &contents), uri);
    const char *text = arena_duplicate(&client->arena, contents.bytes);
    free(contents.bytes);
    return starts_with(text, "\xEF\xBB\xBF") ? text + 3 : text;
}

/* Places */

static json_t *position_at(const char *text, const char *place)
{
    int line = 0, character = 0;
    for (const unsigned char *next = (const unsigned char *)text; next < (const unsigned char *)place; next++) {
        line += *next == '\n';
        character = *next == '\n' ? 0 : character + ((*next & 0xC0) != 0x80) + (*next >= 0xF0);
    }
    return json_pack("{sisi}", "line", line, "character", character);
}

static size_t offset_of(const char *text, const json_t *position)
{
    for (size_t offset = 0;; offset++) {
        json_t *here = position_at(text, text + offset);
        bool is_found = json_equal(here, position) && (text[offset] & 0xC0) != 0x80;
        json_decref(here);
        if (is_found)
            return offset;
        require(text[offset] != '\0', "a position is not in the text");
    }
}

json_t *client_place(Client *client, const char *file, const char *place, const char *new_name)
{
    int before = (int)strcspn(place, "|");
    const char *text = client_text(client, file);
    const char *found = strstr(text, arena_printf(&client->arena, "%.*s%s", before, place, place + before + 1));
    require(found != NULL, place);

    json_t *position = position_at(text, found + before);
    return json_pack("{s{ss}s{sOsO}sos{sb}ss}", "textDocument", "uri", client_uri(client, file), "range", "start",
                     position, "end", position, "position", position, "context", "includeDeclaration", true, "newName",
                     new_name);
}

json_t *client_ask(Client *client, const char *method, const char *file, const char *place)
{
    return client_request(client, arena_printf(&client->arena, "textDocument/%s", method),
                          client_place(client, file, place, "renamed"));
}

/* The edits are in the order of their places. */
static const char *edited_text(Client *client, const char *text, const json_t *edits)
{
    Text edited = {.arena = &client->arena};
    size_t copied = 0;
    for (size_t i = 0; i < json_array_size(edits); i++) {
        const json_t *edit = json_array_get(edits, i), *range = json_object_get(edit, "range");
        size_t start = offset_of(text, json_object_get(range, "start"));
        require(start >= copied, "two edits overlap");
        text_add_bytes(&edited, text + copied, start - copied);
        text_add(&edited, json_string_value(json_object_get(edit, "newText")));
        copied = offset_of(text, json_object_get(range, "end"));
    }
    text_add(&edited, text + copied);
    return text_string(&edited);
}

void client_apply(Client *client, const json_t *edit)
{
    json_t *changes = json_incref(json_object_get(edit, "changes"));
    require(changes != NULL, client_show(client, edit));
    for (void *item = json_object_iter(changes); item; item = json_object_iter_next(changes, item)) {
        const char *uri = json_object_iter_key(item);
        client_edit(client, uri, edited_text(client, client_text(client, uri), json_object_iter_value(item)));
    }
    json_decref(changes);
}

/* Showing replies */

static void show(Text *text, json_t *value)
{
    int numbers[4];
    if (json_unpack(value, "{s{sisi}s{sisi}}", "start", "line", &numbers[0], "character", &numbers[1], "end", "line",
                    &numbers[2], "character", &numbers[3]) == 0) {
        text_printf(text, "%d:%d-%d:%d", numbers[0], numbers[1], numbers[2], numbers[3]);
    } else if (json_is_object(value)) {
        text_add(text, "{");
        for (void *item = json_object_iter(value); item; item = json_object_iter_next(value, item)) {
            text_printf(text, item == json_object_iter(value) ? "%s:" : ",%s:", json_object_iter_key(item));
            show(text, json_object_iter_value(item));
        }
        text_add(text, "}");
    } else if (json_is_array(value)) {
        text_add(text, "[");
        for (size_t i = 0; i < json_array_size(value); i++) {
            text_add(text, i ? "," : "");
            show(text, json_array_get(value, i));
        }
        text_add(text, "]");
    } else if (json_is_integer(value)) {
        text_printf(text, "%d", (int)json_integer_value(value));
    } else if (json_is_string(value)) {
        text_add(text, json_string_value(value));
    } else {
        text_add(text, json_is_true(value) ? "true" : "null");
    }
}

const char *client_show(Client *client, const json_t *value)
{
    Text text = {.arena = &client->arena};
    show(&text, (json_t *)value);
    return text_string(&text);
}

const char *client_diagnostics(Client *client, const char *file)
{
    return client_show(client, json_object_get(client->diagnostics, client_uri(client, file)));
}
