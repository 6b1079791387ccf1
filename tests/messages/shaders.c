/* Compiles the shader tests that claim a message, as their own runner does, and keeps the messages that they claim. */
#include "messages.h"
#include "shaders/invocation.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool claims_a_message(const Run *run)
{
    return run_claim(run, SAYS_ERROR, NULL) || run_claim(run, SAYS_WARNING, NULL) || run_claim(run, SAYS_NOTE, NULL);
}

/* Of several extensions, which all give the claimed messages, the first is enough. */
static void compile(Run *run, const char *demi)
{
    const Claim *extension = run_claim(run, SAYS_EXTENSION, NULL);
    run->extension = extension ? extension->text : NULL;

    Invocation invocation = invocation_of_run(run, demi);
    Process process = process_run(invocation.arguments, NULL, 0);
    judge_messages(run, process.err.text);
    process_free(&process);
    invocation_free(&invocation);
}

static bool provoke_file(const char *demi, const char *name, FILE *transcript, bool *is_partial)
{
    Script script = script_read(name);
    for (size_t i = 0; i < script.count; i++) {
        Run run = {.script = &script, .flags = &script.claims[i], .transcript = transcript};
        if (run.flags->kind == SAYS_FLAGS && claims_a_message(&run))
            compile(&run, demi);
        if (*run.lack)
            *is_partial = true;
    }

    bool passes = script.failures == 0;
    script_free(&script);
    return passes;
}

/* demi runs in the test's folder. Returns the name of the test's file. */
static const char *enter_folder_of(char *path)
{
    char *slash = strrchr(path, '/');
    *slash = '\0';
    if (chdir(path) != 0)
        abort();
    return slash + 1;
}

bool shaders_provoke(const char *demi, const char *folder, FILE *transcript, bool *is_partial)
{
    glob_t found;
    if (chdir(folder) != 0 || glob("*/*.*", 0, NULL, &found) != 0) {
        printf("there are no shader tests in %s\n", folder);
        return false;
    }

    bool all_pass = true;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = enter_folder_of(found.gl_pathv[i]);
        all_pass &= provoke_file(demi, name, transcript, is_partial);
        if (chdir(folder) != 0)
            abort();
    }
    globfree(&found);
    return all_pass;
}
