#include "batch/tools.h"

#include "batch/digest.h"

enum { MOST_KEPT_BYTES = 16 << 20 };

typedef struct {
    Digest question; /* of the arguments and the input */
    const char *bytes;
    size_t size;
} Answer;

struct Tools {
    Mutex *mutex;
    Pool pool;
    DigestTable answers;
    size_t kept_bytes;
};

Tools *tools_new(void)
{
    Tools *tools = MEMORY_NEW(Tools, 1);
    tools->mutex = memory_check(platform_new_mutex());
    return tools;
}

static void forget(Tools *tools)
{
    digest_free_table(&tools->answers);
    pool_free(&tools->pool);
    tools->kept_bytes = 0;
}

void tools_free(Tools *tools)
{
    forget(tools);
    platform_free_mutex(tools->mutex);
    free(tools);
}

static bool recall(Tools *tools, Digest question, ChildResult *result)
{
    platform_lock(tools->mutex);
    const Answer *answer = digest_find(&tools->answers, question);
    if (answer)
        *result = (ChildResult){
            .end = CHILD_EXITED,
            .output = {memcpy(MEMORY_NEW(char, answer->size), answer->bytes, answer->size), answer->size}};
    platform_unlock(tools->mutex);
    return answer != NULL;
}

static void remember(Tools *tools, Digest question, const Contents *output)
{
    platform_lock(tools->mutex);
    if (tools->kept_bytes > MOST_KEPT_BYTES)
        forget(tools);
    Answer answer = {question, pool_copy(&tools->pool, output->bytes, output->size), output->size};
    digest_put(&tools->answers, pool_copy(&tools->pool, &answer, sizeof answer));
    tools->kept_bytes += sizeof answer + output->size;
    platform_unlock(tools->mutex);
}

bool tools_run(Tools *tools, const ChildRequest *request, ChildResult *result)
{
    Digester digester = digest_start();
    digest_add_digest(&digester, digest_of(request->input, request->input_size));
    for (const char *const *argument = request->arguments; *argument; argument++)
        digest_add_text(&digester, *argument);
    Digest question = digest_finish(&digester);
    if (recall(tools, question, result))
        return true;
    if (!platform_run(request, result))
        return false;
    if (result->end == CHILD_EXITED && result->code == 0)
        remember(tools, question, &result->output);
    return true;
}
