/* The life of the server, and messages that are malformed or too large. */
#include "expect.h"

static const char *send_body(Client *client, const char *body)
{
    const char *bytes = arena_printf(&client->arena, "content-length: %zu\r\nOther: 1\r\n\r\n%s", strlen(body), body);
    return client_show(client, client_send_bytes(client, bytes, strlen(bytes)));
}

static void expect_alive(Client *client)
{
    client_edit(client, "a.frag", "#version 450\nint answer;\nvoid main() {}");
    EXPECT(ask(client, "hover", "a.frag", "|answer"), "int answer");
}

START_TEST(requests_come_between_initialize_and_shutdown)
{
    Client *client = client_new(NULL);
    EXPECT(send_body(client, "{\"id\": 1, \"method\": \"shutdown\"}"), "code:-32002");
    EXPECT(send_body(client, "{\"id\": \"a\", \"method\": \"initialize\"}"), "positionEncoding:utf-16");
    EXPECT(send_body(client, "{\"id\": 2, \"method\": \"initialize\"}"), "code:-32600");
    EXPECT(send_body(client, "{\"id\": 3, \"method\": \"shutdown\"}"), "id:3,result:null");
    EXPECT(send_body(client, "{\"id\": 4, \"method\": \"textDocument/hover\"}"), "code:-32600");

    send_body(client, "{\"method\": \"exit\"}");
    ck_assert(client->server.has_exited);
    client_free(client);
}
END_TEST

START_TEST(a_client_that_can_is_asked_to_watch_files)
{
    Client *client = client_start(
        NULL, "{\"capabilities\": {\"workspace\": {\"didChangeWatchedFiles\": {\"dynamicRegistration\": true}}}}");
    EXPECT(send_body(client, "{\"method\": \"initialized\"}"), "globPattern:**/*.{demi,glsl}");
    ck_assert_str_eq(send_body(client, "{\"id\": \"watch\", \"result\": null}"), "null");
    client_free(client);
}
END_TEST

START_TEST(a_malformed_message_gets_an_error)
{
    Client *client = client_start(NULL, NULL);
    static const char *const cases[][2] = {
        {"", "id:null,error:{code:-32700"},
        {"{\"id\": 1,", "id:null,error:{code:-32700"},
        {"\"\\ud800\"", "id:null,error:{code:-32700"},
        {"[1]", "id:null,error:{code:-32600"},
        {"{\"id\": 1, \"method\": 5}", "id:1,error:{code:-32600"},
        {"{\"id\": 1, \"method\": \"caf\xE9\"}", "code:-32601,message:there is no method 'caf?'"},
        {"{\"id\": 1, \"method\": \"textDocument/hover\", \"params\": 5}", "code:-32602"},
        {"{\"id\": 1, \"method\": \"textDocument/didOpen\", \"params\": {\"textDocument\": {\"uri\": 5}}}",
         "code:-32602"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        EXPECT(send_body(client, cases[i][0]), cases[i][1]);

    const char *headless = "Content-Length: -1\r\n\r\n";
    EXPECT(client_show(client, client_send_bytes(client, headless, strlen(headless))), "code:-32700");

    enum { DEPTH = 100000 };
    EXPECT(send_body(client, memset(arena_allocate(&client->arena, DEPTH + 1), '[', DEPTH)), "code:-32700");
    ck_assert_str_eq(send_body(client, "{\"method\": \"$/unknown\"}"), "null");
    expect_alive(client);

    json_t *place = client_place(client, "a.frag", "|", "");
    json_object_set_new(json_object_get(place, "position"), "line", json_integer(-1));
    EXPECT(client_show(client, client_request(client, "textDocument/hover", place)), "code:-32602");
    client_free(client);
}
END_TEST

START_TEST(a_message_past_the_limit_is_refused)
{
    Client *client = client_start(NULL, NULL);
    size_t size = ((size_t)MOST_MESSAGE_MEBIBYTES << 20) + 1;
    const char *header = arena_printf(&client->arena, "Content-Length: %zu\r\n\r\n", size);
    const char *next = "Content-Length: 21\r\n\r\n{\"id\":9,\"method\":\"x\"}";
    Text bytes = {.arena = &client->arena};
    text_add(&bytes, header);
    text_add_bytes(&bytes, memset(arena_take(&client->arena, size), ' ', size), size);
    text_add(&bytes, next);

    client_send_bytes(client, bytes.bytes.items, bytes.bytes.count);
    EXPECT(client_show(client, client->received), "past the limit of 64 MiB},jsonrpc:2.0},{id:9,");
    expect_alive(client);
    client_free(client);
}
END_TEST

int main(void)
{
    return RUN_TESTS("protocol", requests_come_between_initialize_and_shutdown,
                     a_client_that_can_is_asked_to_watch_files, a_malformed_message_gets_an_error,
                     a_message_past_the_limit_is_refused);
}
