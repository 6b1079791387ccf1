/* From an entry to its jobs: one for each source and each permutation of the axes that is not excluded. */
#include "manifest/internal.h"

#include "base/path.h"

#include <assert.h>

static void decode_permutation(Permutation *permutation, const Entry *entry, const char *source, size_t number)
{
    assert(entry->axes.count <= MANIFEST_MOST_AXES);
    permutation->entry = entry;
    permutation->source = source;

    for (size_t i = entry->axes.count; i > 0; i--) {
        const Axis *axis = entry->axes.items[i - 1];
        permutation->choices[i - 1] = &axis->choices.items[number % axis->choices.count];
        number /= axis->choices.count;
    }
}

/* Tries the entry's pattern on its first permutation. */
static bool check_output_pattern(Manifest *manifest, const Entry *entry, Arena *scratch)
{
    Permutation permutation = {0};
    decode_permutation(&permutation, entry, "source", 0);

    Text output = {.arena = scratch};
    const char *mistake = output_pattern_expand(&output, &permutation);
    if (mistake)
        return manifest_fail(manifest, entry->output_line,
                             "'%s' is not {source}, {name}, {stem}, {choices} or an axis of the shader on line %u; "
                             "double a brace that stands for itself",
                             mistake, entry->line);

    const char *name = path_name(text_string(&output));
    bool is_only_dots = name[strspn(name, ".")] == '\0';
    if (is_only_dots)
        return manifest_fail(manifest, entry->output_line, "the output has no file name");
    return true;
}

/* Counts the entry's permutations against the manifest's limit. */
static bool reserve_permutations(Manifest *manifest, const Entry *entry)
{
    uint64_t room = MANIFEST_MOST_PERMUTATIONS - manifest->permutation_count;

    /* The product is checked before each step, so that it cannot overflow. */
    uint64_t count = entry->sources.count;
    for (size_t i = 0; i < entry->axes.count; i++) {
        if (count > room)
            break;
        count *= entry->axes.items[i]->choices.count;
    }
    if (count > room)
        return manifest_fail(manifest, entry->line,
                             "this shader takes the manifest past the limit of %d permutations, before exclusions",
                             MANIFEST_MOST_PERMUTATIONS);

    manifest->permutation_count += (size_t)count;
    return true;
}

static void add_permutations(Manifest *manifest, Entry *entry)
{
    Entry *head = &manifest->head;
    exclusions_apply(&manifest->arena, head);
    exclusions_apply(&manifest->arena, entry);

    /* The head's axes are the entry's first, so each permutation of the head stands for a run of the entry's. */
    size_t run_length = entry->permutation_count / head->permutation_count;
    for (uint32_t source = 0; source < entry->sources.count; source++) {
        for (uint32_t number = 0; number < entry->permutation_count; number++) {
            if (!head->is_excluded[number / run_length] && !entry->is_excluded[number])
                VECTOR_PUSH(&manifest->arena, manifest->jobs, (JobIndex){entry, source, number});
        }
    }
}

bool jobs_add_entry(Manifest *manifest, Entry *entry)
{
    if (!sources_expand_folders(manifest, entry))
        return false;

    Arena scratch = arena_new();
    bool is_pattern_right = check_output_pattern(manifest, entry, &scratch);
    arena_release(&scratch);
    if (!is_pattern_right || !reserve_permutations(manifest, entry))
        return false;

    add_permutations(manifest, entry);
    return true;
}

size_t manifest_job_count(const Manifest *manifest)
{
    return manifest->error ? 0 : manifest->jobs.count;
}

static void decode_job(Permutation *permutation, const Manifest *manifest, size_t index)
{
    assert(index < manifest_job_count(manifest));
    JobIndex job = manifest->jobs.items[index];
    decode_permutation(permutation, job.entry, job.entry->sources.items[job.source], job.permutation);
}

/* The pattern has been checked, so expanding it cannot fail. */
static const char *output_of(const Permutation *permutation, Arena *arena)
{
    Text output = {.arena = arena};
    output_pattern_expand(&output, permutation);
    return path_tidy(arena, text_string(&output));
}

const char *manifest_job_output(const Manifest *manifest, size_t index, Arena *arena)
{
    Permutation permutation = {0};
    decode_job(&permutation, manifest, index);
    return output_of(&permutation, arena);
}

static bool names_target(Strings flags)
{
    static const char target_flags[][sizeof "--target-env"] = {"-V", "-G", "--target-env", "--client"};
    for (size_t i = 0; i < flags.count; i++)
        for (size_t j = 0; j < COUNT_OF(target_flags); j++)
            if (starts_with(flags.items[i], target_flags[j]))
                return true;
    return false;
}

ManifestJob manifest_job(const Manifest *manifest, size_t index, Arena *arena)
{
    Permutation permutation = {0};
    decode_job(&permutation, manifest, index);
    const Entry *entry = permutation.entry;
    ManifestJob job = {.dialect = entry->dialect,
                       .folder = entry->folder,
                       .source = permutation.source,
                       .output = output_of(&permutation, arena),
                       .line = entry->line};

    strings_add(arena, &job.flags, manifest->head.flags.items, manifest->head.flags.count);
    strings_add(arena, &job.flags, entry->flags.items, entry->flags.count);
    for (size_t i = 0; i < entry->axes.count; i++) {
        const Choice *choice = permutation.choices[i];
        strings_add(arena, &job.flags, choice->flags.items, choice->flags.count);
        VECTOR_PUSH(arena, job.choices, choice->condition);
    }

    if (job.dialect == DEMI_DIALECT_DEMI && !names_target(job.flags))
        VECTOR_PUSH(arena, job.flags, "-V");
    return job;
}
