/* The other programs: finding them before any job starts, and telling how one ended. */
#include "regress/regress.h"

#include "batch/path.h"

#include <errno.h>

enum { LONGEST_COMPLAINT = 300 };

const char *child_ending(Pool *pool, const ChildResult *child)
{
    if (child->end == CHILD_TIMED_OUT)
        return "passes the time limit";
    return child->end == CHILD_SIGNALLED ? pool_format(pool, "is ended by signal %d", child->code) : NULL;
}

static const char *line_with(const Contents *contents, const char *word)
{
    const char *found = contents->size ? strstr(contents->bytes, word) : NULL;
    while (found && found > contents->bytes && found[-1] != '\n')
        found--;
    return found;
}

/* An extension that is only enabled draws a warning, which explains the errors after it. */
const char *child_complaint(Pool *pool, const ChildResult *child)
{
    static const char *const words[] = {"extension not supported", "ERROR:", "error:", "rror", ""};
    for (size_t i = 0; i < 2 * COUNT_OF(words); i++) {
        const char *line = line_with(i % 2 ? &child->output : &child->errors, words[i / 2]);
        size_t length = line ? strcspn(line, "\r\n") : 0;
        if (length)
            return pool_text(pool, line, length < LONGEST_COMPLAINT ? length : LONGEST_COMPLAINT);
    }
    return pool_format(pool, "exit code %d", child->code);
}

void add_shell_words(String *text, const char *const *words, size_t count)
{
    static const char plain[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,:/@%";
    for (size_t i = 0; i < count; i++) {
        const char *word = words[i], *quote = *word && !word[strspn(word, plain)] ? "" : "'";
        string_format(text, " %s", quote);
        for (; *word; word++)
            string_add(text, *word == '\'' ? "'\\''" : (char[]){*word, '\0'});
        string_add(text, quote);
    }
}

static const char *keep_path(Pool *pool, char *path)
{
    const char *kept = path ? pool_string(pool, path) : NULL;
    free(path);
    return kept;
}

static const char *find_program(Pool *pool, const char *name)
{
    return keep_path(pool, platform_find_program(name));
}

/* demi answers to the references' names too, and would agree with itself. */
static bool check_reference(Session *session, const char *program)
{
    ChildResult child;
    ChildRequest request = {.arguments = (const char *[]){program, "--version", NULL},
                            .time_limit = session->settings.time_limit};
    bool is_usable = platform_run(&request, &child) || complain("cannot run '%s': %s", program, strerror(errno));
    if (is_usable && line_with(&child.output, pool_format(&session->pool, "demi %s", demi_version())))
        is_usable = complain("the reference '%s' is demi itself: name the real one with --reference", program);
    if (is_usable)
        printf("Reference: %s (%.*s)\n", program, child.output.size ? (int)strcspn(child.output.bytes, "\r\n") : 0,
               child.output.size ? child.output.bytes : "");
    platform_free_child(&child);
    return is_usable;
}

static bool find_reference(Session *session, bool is_glslc)
{
    bool is_needed = false;
    for (size_t i = 0; i < session->trials.count; i++)
        is_needed |= (session->trials.items[i].job.dialect == MANIFEST_GLSLC) == is_glslc;
    if (!is_needed)
        return true;
    const char **program = is_glslc ? &session->settings.glslc : &session->settings.glslang;
    const char *name = *program ? *program : is_glslc ? "glslc" : "glslangValidator";
    const char *found = find_program(&session->pool, name);
    if (!found && !*program && !is_glslc)
        found = find_program(&session->pool, "glslang");
    if (!found)
        return complain("cannot find the reference '%s': install %s, or name it with --reference", name,
                        is_glslc ? "shaderc" : "glslang");
    *program = found;
    return check_reference(session, found);
}

static void set_default(const char *name, const char *value)
{
    if (!getenv(name))
        platform_set_variable(name, value);
}

/* conda's loader finds conda's lavapipe only in an environment that has been activated. */
static void offer_lavapipe(Pool *pool, const char *tool)
{
    const char *folder = pool_format(pool, "%s/../share/vulkan/icd.d", path_folder(pool, tool));
    char **names = platform_list_folder(folder);
    for (char **name = names; name && *name; name++)
        if (starts_with(*name, "lvp_icd"))
            set_default("VK_ADD_DRIVER_FILES", path_join(pool, folder, *name));
    if (names)
        platform_free_names(names);
}

/* With no threads lavapipe runs invocations in one order, so a shader with a race still has one result. Its shared
 * memory comes from malloc, so glibc is told to clear that, for shaders that the inputs lead to read it unwritten. */
static bool find_device(Session *session, const char *tool)
{
    const Settings *settings = &session->settings;
    offer_lavapipe(&session->pool, tool);
    set_default("LP_NUM_THREADS", "0");
    set_default("GLIBC_TUNABLES", "glibc.malloc.perturb=255:glibc.malloc.tcache_count=0");
    ChildResult child;
    ChildRequest request = {.arguments = (const char *[]){settings->own_path, "--execute", settings->device, NULL},
                            .time_limit = settings->time_limit};
    const char *failure = platform_run(&request, &child) ? child_ending(&session->pool, &child) : strerror(errno);
    if (!failure && child.code)
        failure = child_complaint(&session->pool, &child);
    if (!failure)
        printf("Device: %s", child.output.bytes);
    platform_free_child(&child);
    return !failure || complain("cannot open the Vulkan device '%s': %s. Install Mesa's lavapipe, choose another "
                                "with --device, or leave out --run",
                                settings->device, failure);
}

bool tools_find(Session *session)
{
    Settings *settings = &session->settings;
    Pool *pool = &session->pool;
    if (!(settings->own_path = keep_path(pool, platform_own_path())))
        return complain("cannot find this program's own file: %s", strerror(errno));
    if (settings->candidate && !find_program(pool, settings->candidate))
        return complain("cannot find the candidate '%s'", settings->candidate);
    if (!find_reference(session, false) || !find_reference(session, true))
        return false;
    const char *validator = find_program(pool, "spirv-val");
    if (!validator || !find_program(pool, "spirv-dis"))
        return complain("cannot find spirv-val and spirv-dis on PATH: install SPIRV-Tools");
    return !settings->runs || find_device(session, validator);
}
