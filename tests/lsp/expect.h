/* Claims about what the client shows. */
#ifndef DEMI_TESTS_LSP_EXPECT_H
#define DEMI_TESTS_LSP_EXPECT_H

#include "client.h"
#include "support/suite.h"

#define EXPECT(text, part) expect_part(text, part, true, __LINE__)
#define EXPECT_NO(text, part) expect_part(text, part, false, __LINE__)
#define EXPECT_CLEAN(client, file) ck_assert_str_eq(client_diagnostics(client, file), "[]")

static inline void expect_part(const char *text, const char *part, bool is_wanted, int line)
{
    ck_assert_msg((strstr(text, part) != NULL) == is_wanted, "line %d: '%s' is %s %.700s", line, part,
                  is_wanted ? "not in" : "in", text);
}

static inline const char *ask(Client *client, const char *method, const char *file, const char *place)
{
    return client_show(client, client_ask(client, method, file, place));
}

/* Saves a file, and tells the server as a watcher would. */
static inline void save(Client *client, const char *file, const char *text)
{
    client_save(client, file, text);
    client_notify(client, "workspace/didChangeWatchedFiles", json_object());
}

#endif
