/* Finds the compilers, SPIRV-Tools and the Vulkan device, and checks that they work. */
#include "regress/programs.h"

#include "base/path.h"
#include "regress/child.h"
#include "regress/trouble.h"

#include <errno.h>

typedef struct {
    bool is_glslc;
    const char *name;
    const char *other_name; /* may be null */
    const char *package;
} ReferenceKind;

static const ReferenceKind glslang_kind = {false, "glslangValidator", "glslang", "glslang"};
static const ReferenceKind glslc_kind = {true, "glslc", NULL, "shaderc"};

static bool find_own_path(Session *session)
{
    char *path = platform_own_path();
    if (!path)
        return complain("cannot find this program's own file: %s", strerror(errno));

    session->options.own_path = arena_duplicate(&session->arena, path);
    free(path);
    return true;
}

static bool accept_version(Session *session, const char *program, const char *version)
{
    /* demi answers to the references' names too, and would agree with itself. */
    if (strstr(version, arena_printf(&session->arena, "demi %s", demi_version())))
        return complain("the reference '%s' is demi itself: name the real one with --reference", program);

    printf("Reference: %s (%.*s)\n", program, (int)strcspn(version, "\r\n"), version);
    return true;
}

static bool check_reference(Session *session, const char *program)
{
    const char *arguments[] = {program, "--version", NULL};
    ChildRequest request = {.arguments = arguments, .time_limit = session->options.time_limit};

    ChildResult child;
    bool is_usable = false;
    if (platform_run(&request, &child))
        is_usable = accept_version(session, program, child_text(&child.output));
    else
        complain("cannot run '%s': %s", program, strerror(errno));

    platform_free_child(&child);
    return is_usable;
}

static bool is_needed(const Session *session, const ReferenceKind *kind)
{
    for (size_t i = 0; i < session->trials.count; i++) {
        bool is_glslc = session->trials.items[i].job.dialect == DEMI_DIALECT_GLSLC;
        if (is_glslc == kind->is_glslc)
            return true;
    }
    return false;
}

/* `*program` is what --reference named, or null, and becomes the path that was found. */
static bool find_reference(Session *session, const ReferenceKind *kind, const char **program)
{
    if (!is_needed(session, kind) || session->options.is_against_unoptimised || session->options.measures_precision)
        return true;

    const char *name = *program ? *program : kind->name;
    const char *found = child_find(&session->arena, name);
    if (!found && !*program && kind->other_name)
        found = child_find(&session->arena, kind->other_name);
    if (!found)
        return complain("cannot find the reference '%s': install %s, or name it with --reference", name, kind->package);

    *program = found;
    return check_reference(session, found);
}

static void set_variable_if_unset(const char *name, const char *value)
{
    if (!getenv(name))
        platform_set_variable(name, value);
}

/* conda's Vulkan loader finds conda's lavapipe only in an environment that has been activated. So the loader is told of
 * any lavapipe that is installed along with spirv-val. */
static void offer_lavapipe(Arena *arena, const char *validator)
{
    const char *folder = arena_printf(arena, "%s/../share/vulkan/icd.d", path_folder(arena, validator));
    char **names = platform_list_folder(folder);
    if (!names)
        return;

    for (char **name = names; *name; name++)
        if (starts_with(*name, "lvp_icd"))
            set_variable_if_unset("VK_ADD_DRIVER_FILES", path_join(arena, folder, *name));
    platform_free_names(names);
}

/* The same goes for the validation layer. */
static void offer_layers(Arena *arena, const char *validator)
{
    set_variable_if_unset("VK_ADD_LAYER_PATH",
                          arena_printf(arena, "%s/../share/vulkan/explicit_layer.d", path_folder(arena, validator)));
}

static void make_lavapipe_repeatable(void)
{
    /* With no threads lavapipe runs invocations in one order, so a shader with a race still has one result. */
    set_variable_if_unset("LP_NUM_THREADS", "0");

    /* Its shared memory comes from malloc. Made-up inputs can lead a shader to read that unwritten, so glibc is told to
     * clear it. */
    set_variable_if_unset("GLIBC_TUNABLES", "glibc.malloc.perturb=255:glibc.malloc.tcache_count=0");
}

/* Has a child open the device, and prints its name. Returns null, or what went wrong. The caller frees the child. */
static const char *try_device(Session *session, ChildResult *child)
{
    const RegressOptions *options = &session->options;
    const char *arguments[] = {options->own_path, "--execute", options->device, layer_argument(options), NULL};
    ChildRequest request = {.arguments = arguments, .time_limit = options->time_limit};
    if (!platform_run(&request, child))
        return strerror(errno);

    if (child->end != CHILD_EXITED)
        return child_crash(&session->arena, child);
    if (child->code != 0)
        return child_complaint(&session->arena, child);

    printf("Device: %s", child_text(&child->output));
    return NULL;
}

static bool find_device(Session *session, const char *validator)
{
    offer_lavapipe(&session->arena, validator);
    offer_layers(&session->arena, validator);
    make_lavapipe_repeatable();

    ChildResult child;
    const char *failure = try_device(session, &child);
    platform_free_child(&child);

    if (failure)
        return complain("cannot open the Vulkan device '%s': %s. Install Mesa's lavapipe, choose another with "
                        "--device, or leave out --run",
                        session->options.device, failure);
    return true;
}

bool programs_find(Session *session)
{
    RegressOptions *options = &session->options;
    Arena *arena = &session->arena;

    if (!find_own_path(session))
        return false;
    if (options->candidate && !child_find(arena, options->candidate))
        return complain("cannot find the candidate '%s'", options->candidate);

    if (!find_reference(session, &glslang_kind, &options->glslang))
        return false;
    if (!find_reference(session, &glslc_kind, &options->glslc))
        return false;

    const char *validator = child_find(arena, "spirv-val");
    if (!validator || !child_find(arena, "spirv-dis"))
        return complain("cannot find spirv-val and spirv-dis on PATH: install SPIRV-Tools");

    return options->runs ? find_device(session, validator) : true;
}
