/* ./dev bench-edits WORKSPACE: the CPU time from an edit to its diagnostics, for each shader of a workspace. It
 * includes writing and reading both messages, but no pipe. */
#include "client.h"

#include "base/path.h"
#include "lsp/uri.h"

#include <time.h>

enum { EDIT_COUNT = 51 };

static int compare_times(const void *one, const void *other)
{
    const double *a = one, *b = other;
    return (*a > *b) - (*a < *b);
}

static size_t bytes_read(const Analysis *analysis)
{
    size_t size = 0;
    for (size_t i = 0; i < analysis->names.count; i++)
        size += analysis->names.items[i].file->lines.text.size;
    return size;
}

/* False if the shader has an error, since the compilation might then end early. */
static bool measure(Client *client, const char *path)
{
    const char *uri = uri_of_path(&client->arena, path);
    const char *text = client_text(client, uri);
    client_edit(client, uri, text);

    double times[EDIT_COUNT];
    for (int i = 0; i < EDIT_COUNT; i++) {
        const char *edited = arena_printf(&client->arena, "%s\n// %d", text, i);
        clock_t start = clock();
        client_edit(client, uri, edited);
        times[i] = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    qsort(times, EDIT_COUNT, sizeof *times, compare_times);

    const Analysis *analysis = documents_find(&client->server, path)->analysis;
    bool is_right = analysis->result && demi_result_status(analysis->result) == DEMI_OK;
    if (is_right)
        printf("| %s | %zu | %.2f | %.2f |\n", path_name(path), bytes_read(analysis) / 1024, times[EDIT_COUNT / 2],
               times[EDIT_COUNT - 1]);
    else
        fprintf(stderr, "%s has errors: %s\n", path, client_diagnostics(client, uri));

    client_close(client, uri);
    return is_right;
}

int main(int argc, char **argv)
{
    if (argc != 2 || *argv[1] == '-') {
        fputs("Usage: ./dev bench-edits WORKSPACE\n", stderr);
        return EXIT_FAILURE;
    }

    Client *client = client_start(argv[1], NULL);
    const Project *project = &client->server.project;
    bool is_right = project->shaders.count > 0;
    if (is_right)
        printf("| Shader | KiB with headers | Median ms | Slowest ms |\n|---|---|---|---|\n");
    else
        fprintf(stderr, "%s has no shaders\n", argv[1]);

    for (size_t i = 0; i < project->shaders.count; i++)
        is_right &= measure(client, project->shaders.items[i].path);
    client_free(client);
    return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
