/* The life of the server, and the way from a message to its handler. */
#include "lsp/server.h"

#include "base/path.h"
#include "lsp/uri.h"
#include "support/platform.h"

static const char *const encoding_names[] = {
    [ENCODING_UTF16] = "utf-16", [ENCODING_UTF8] = "utf-8", [ENCODING_UTF32] = "utf-32"};

static const char capabilities[] =
    "{\"textDocumentSync\": {\"openClose\": true, \"change\": 1, \"save\": true},"
    " \"hoverProvider\": true, \"definitionProvider\": true, \"referencesProvider\": true, \"renameProvider\": true,"
    " \"documentSymbolProvider\": true, \"codeActionProvider\": {\"codeActionKinds\": [\"quickfix\"]},"
    " \"completionProvider\": {\"triggerCharacters\": [\".\"]},"
    " \"signatureHelpProvider\": {\"triggerCharacters\": [\"(\", \",\"]},"
    " \"semanticTokensProvider\": {\"legend\": {\"tokenTypes\": [\"comment\"], \"tokenModifiers\": []}, \"full\": "
    "true}}";

json_t *server_fail(Server *server, int code, const char *pattern, ...)
{
    Text text = {.arena = &server->scratch};
    va_list arguments;
    va_start(arguments, pattern);
    text_printf_list(&text, pattern, arguments);
    va_end(arguments);

    server->error_code = code;
    server->error = text_string(&text);
    return NULL;
}

void server_notify(const Server *server, const char *method, json_t *parameters)
{
    transport_write(server->output, json_pack("{ssso}", "method", method, "params", parameters));
}

/* Settings and manifests */

void server_load_project(Server *server)
{
    enum { WARNING = 2 };
    const json_t *list = json_object_get(server->settings, "flags");
    Strings flags = {0};
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_is_string(json_array_get(list, i)))
            VECTOR_PUSH(&server->scratch, flags, json_string_value(json_array_get(list, i)));

    project_free(&server->project);
    project_load(&server->project, server->root, json_string_value(json_object_get(server->settings, "manifest")),
                 flags);
    for (size_t i = 0; i < server->project.complaints.count; i++)
        server_notify(
            server, "window/showMessage",
            json_pack("{siso}", "type", WARNING, "message", json_of_text(server->project.complaints.items[i])));
    documents_refresh(server, NULL);
}

static void take_settings(Server *server, const json_t *settings)
{
    json_t *own = json_object_get(settings, "demi");
    json_decref(server->settings);
    server->settings = json_deep_copy(own ? own : settings);
}

static json_t *change_settings(Server *server, const json_t *parameters)
{
    const json_t *settings = json_object_get(parameters, "settings");
    if (json_object_size(settings) > 0)
        take_settings(server, settings);
    server_load_project(server);
    return json_null();
}

static bool is_new_shader(Server *server, const char *uri)
{
    const char *path = uri_to_path(&server->scratch, uri);
    bool is_in_workspace = server->root && starts_with(path, server->root);
    return is_in_workspace && demi_stage_of_path(path) != DEMI_STAGE_UNKNOWN && !project_find(&server->project, path);
}

/* A file that is saved or changed may be a manifest, or a header that is not open. */
static json_t *notice_files(Server *server, const json_t *parameters)
{
    const char *uri = json_string_value(json_object_get(json_object_get(parameters, "textDocument"), "uri"));
    if (!uri || path_has_suffix(uri, ".demi") || is_new_shader(server, uri))
        server_load_project(server);
    else
        documents_refresh(server, NULL);
    return json_null();
}

/* Starting and ending */

/* The client lists the encodings in the order that it prefers them. */
static Encoding choose_encoding(const json_t *parameters)
{
    const json_t *general = json_object_get(json_object_get(parameters, "capabilities"), "general");
    const json_t *offered = json_object_get(general, "positionEncodings");
    for (size_t i = 0; i < json_array_size(offered); i++) {
        const char *name = json_string_value(json_array_get(offered, i));
        for (Encoding encoding = 0; name && encoding < COUNT_OF(encoding_names); encoding++)
            if (is_same_text(name, encoding_names[encoding]))
                return encoding;
    }
    return ENCODING_UTF16;
}

static bool can_watch_files(const json_t *parameters)
{
    const json_t *workspace = json_object_get(json_object_get(parameters, "capabilities"), "workspace");
    return json_is_true(json_object_get(json_object_get(workspace, "didChangeWatchedFiles"), "dynamicRegistration"));
}

static json_t *initialize(Server *server, const json_t *parameters)
{
    if (server->is_initialized)
        return server_fail(server, ERROR_INVALID_REQUEST, "the server is initialized already");

    const json_t *folder = json_array_get(json_object_get(parameters, "workspaceFolders"), 0);
    const char *root =
        json_string_value(folder ? json_object_get(folder, "uri") : json_object_get(parameters, "rootUri"));
    server->root = root ? platform_real_path(uri_to_path(&server->scratch, root)) : NULL;
    server->encoding = choose_encoding(parameters);
    server->can_watch_files = can_watch_files(parameters);
    server->is_initialized = true;
    take_settings(server, json_object_get(parameters, "initializationOptions"));
    server_load_project(server);

    json_t *offered = json_loads(capabilities, 0, NULL);
    json_object_set_new(offered, "positionEncoding", json_string(encoding_names[server->encoding]));
    return json_pack("{sos{ssss}}", "capabilities", offered, "serverInfo", "name", "demi-lsp", "version",
                     demi_version());
}

/* A build may record a manifest, or generate a header, while the editor is open. */
static json_t *watch_files(Server *server, const json_t *parameters)
{
    (void)parameters;
    if (server->can_watch_files)
        transport_write(server->output,
                        json_pack("{sssss{s[{sssss{s[{ss}]}}]}}", "id", "watch", "method", "client/registerCapability",
                                  "params", "registrations", "id", "files", "method", "workspace/didChangeWatchedFiles",
                                  "registerOptions", "watchers", "globPattern", "**/*.{demi,glsl}"));
    return json_null();
}

static json_t *shut_down(Server *server, const json_t *parameters)
{
    (void)parameters;
    server->is_shut_down = true;
    return json_null();
}

/* Messages */

static const struct {
    const char *method;
    Handler *handle;
} handlers[] = {
    {"initialize", initialize},
    {"initialized", watch_files},
    {"shutdown", shut_down},
    {"workspace/didChangeConfiguration", change_settings},
    {"workspace/didChangeWatchedFiles", notice_files},
    {"textDocument/didSave", notice_files},
    {"textDocument/didOpen", documents_open},
    {"textDocument/didChange", documents_change},
    {"textDocument/didClose", documents_close},
    {"textDocument/codeAction", offer_fixes},
    {"textDocument/hover", hover},
    {"textDocument/semanticTokens/full", dim_inactive_groups},
    {"textDocument/definition", go_to_definition},
    {"textDocument/documentSymbol", list_symbols},
    {"textDocument/references", find_references},
    {"textDocument/rename", rename_symbol},
    {"textDocument/completion", complete},
    {"textDocument/signatureHelp", help_with_signature},
};

static json_t *dispatch(Server *server, const char *method, const json_t *parameters)
{
    if (server->is_shut_down)
        return server_fail(server, ERROR_INVALID_REQUEST, "the server has been shut down");
    if (!server->is_initialized && !is_same_text(method, "initialize"))
        return server_fail(server, ERROR_NOT_INITIALIZED, "the first request must be 'initialize'");

    for (size_t i = 0; i < COUNT_OF(handlers); i++)
        if (is_same_text(handlers[i].method, method))
            return handlers[i].handle(server, parameters);
    return server_fail(server, ERROR_NO_METHOD, "there is no method '%s'", method);
}

/* Takes ownership of the result. If that is null, the reply is the error that server_fail noted. */
static void reply(const Server *server, json_t *id, json_t *result)
{
    if (result)
        transport_write(server->output, json_pack("{sOso}", "id", id, "result", result));
    else
        transport_write(server->output, json_pack("{sOs{siso}}", "id", id, "error", "code", server->error_code,
                                                  "message", json_of_text(server->error)));
}

static void handle(Server *server, const json_t *message)
{
    json_t *id = json_object_get(message, "id");
    const char *method = json_string_value(json_object_get(message, "method"));
    if (!method) {
        bool is_response = json_object_get(message, "result") || json_object_get(message, "error");
        if (!is_response)
            reply(server, id ? id : json_null(),
                  server_fail(server, ERROR_INVALID_REQUEST, "the message has no method"));
        return;
    }

    server->has_exited = is_same_text(method, "exit");
    json_t *result = server->has_exited ? json_null() : dispatch(server, method, json_object_get(message, "params"));
    if (id)
        reply(server, id, result);
    else
        json_decref(result);
}

/* Answers a message that could not be read. It may have been a change to any document, so all are in doubt. */
static void refuse(Server *server, ReadOutcome outcome)
{
    if (outcome == MESSAGE_MALFORMED)
        server_fail(server, ERROR_PARSE, "the message is not JSON with a Content-Length");
    else
        server_fail(server, ERROR_INVALID_REQUEST, "the message is past the limit of %d MiB", MOST_MESSAGE_MEBIBYTES);
    reply(server, json_null(), NULL);
    documents_doubt(server);
}

Server server_new(FILE *output)
{
    return (Server){.output = output, .scratch = arena_new(), .project.arena = arena_new()};
}

bool server_step(Server *server, FILE *input)
{
    json_t *message = NULL;
    ReadOutcome outcome = transport_read(input, &message);
    if (outcome == MESSAGE_END)
        return false;

    if (outcome == MESSAGE_READ)
        handle(server, message);
    else
        refuse(server, outcome);

    json_decref(message);
    arena_release(&server->scratch);
    server->scratch = arena_new();
    return !server->has_exited && !ferror(server->output);
}

void server_free(Server *server)
{
    documents_free(server);
    project_free(&server->project);
    json_decref(server->settings);
    json_decref(server->reported_includers);
    free(server->root);
    arena_release(&server->scratch);
}
