/* From an entry to its jobs: the product of its axes less its exclusions, and each one's flags and output. */
#include "batch/manifest_parts.h"

#include "batch/path.h"

typedef struct {
    const Entry *entry;
    const char *source;
    size_t digits[MANIFEST_MOST_AXES];
} Permutation;

static void find_digits(Permutation *permutation, size_t number)
{
    for (size_t i = permutation->entry->axes.count; i-- > 0;) {
        size_t base = permutation->entry->axes.items[i]->choices.count;
        permutation->digits[i] = number % base;
        number /= base;
    }
}

static const Choice *choice_of(const Permutation *permutation, size_t axis)
{
    return &permutation->entry->axes.items[axis]->choices.items[permutation->digits[axis]];
}

static bool is_excluded(const Entry *entry, const Permutation *permutation)
{
    for (size_t i = 0; i < entry->exclusions.count; i++) {
        const Exclusion *exclusion = &entry->exclusions.items[i];
        size_t held = 0;
        while (held < exclusion->count &&
               exclusion->items[held].holds[permutation->digits[exclusion->items[held].axis]])
            held++;
        if (held == exclusion->count)
            return true;
    }
    return false;
}

bool manifest_is_placeholder(const char *name)
{
    return is_same(name, "source") || is_same(name, "name") || is_same(name, "stem") || is_same(name, "choices");
}

static bool add_placeholder(String *output, const Permutation *permutation, const char *placeholder)
{
    const char *name = path_name(permutation->source);
    if (is_same(placeholder, "source"))
        string_add(output, path_inner(permutation->source));
    else if (is_same(placeholder, "name"))
        string_add(output, name);
    else if (is_same(placeholder, "stem"))
        string_add_bytes(output, name, strcspn(name, "."));
    bool is_known = manifest_is_placeholder(placeholder), takes_all = is_same(placeholder, "choices");
    for (size_t i = 0; i < permutation->entry->axes.count; i++) {
        if (takes_all || is_same(placeholder, permutation->entry->axes.items[i]->name)) {
            string_add(output, takes_all ? "." : "");
            string_add(output, choice_of(permutation, i)->label);
            is_known = true;
        }
    }
    return is_known;
}

/* Returns null, or the part of the pattern that is wrong. */
static const char *spell_output(const Permutation *permutation, Pool *pool, const char **result)
{
    const char *pattern = permutation->entry->output ? permutation->entry->output : "{source}{choices}.spv";
    const char *mistake = NULL;
    String output = {0};
    while (*pattern && !mistake) {
        size_t length = strcspn(pattern, "{}");
        if (length) {
            string_add_bytes(&output, pattern, length);
        } else if (pattern[0] == pattern[1]) {
            string_add_bytes(&output, pattern, 1);
            length = 2;
        } else {
            length = strcspn(pattern, "}");
            if (!length || !pattern[length] ||
                !add_placeholder(&output, permutation, pool_text(pool, pattern + 1, length - 1)))
                mistake = pool_text(pool, pattern, length + (pattern[length] == '}'));
            length += pattern[length] == '}';
        }
        pattern += length;
    }
    *result = string_finish(&output, pool);
    return mistake;
}

const char *manifest_quote_output(Pool *pool, const char *output)
{
    String pattern = {0};
    for (; *output; output++)
        string_add(&pattern, *output == '{' ? "{{" : *output == '}' ? "}}" : (char[]){*output, '\0'});
    return string_finish(&pattern, pool);
}

static bool check_output(Manifest *manifest, const Entry *entry)
{
    const char *output = NULL;
    const char *mistake = spell_output(&(Permutation){entry, "source", {0}}, &manifest->pool, &output);
    if (mistake)
        return manifest_fail(manifest, entry->output_line,
                             "'%s' is not {source}, {name}, {stem}, {choices} or an axis of the shader on line %u; "
                             "double a brace that stands for itself",
                             mistake, entry->line);
    const char *name = path_name(output);
    return name[strspn(name, ".")] || manifest_fail(manifest, entry->output_line, "the output has no file name");
}

bool manifest_add_jobs(Manifest *manifest, Entry *entry)
{
    if (!manifest_find_sources(manifest, entry) || !check_output(manifest, entry))
        return false;
    uint64_t product = 1, room = MANIFEST_MOST_PERMUTATIONS - manifest->permutation_count;
    for (size_t i = 0; i < entry->axes.count && product <= room; i++)
        product *= entry->axes.items[i]->choices.count;
    if (product > room / entry->sources.count)
        return manifest_fail(manifest, entry->line,
                             "this shader takes the manifest past the limit of %d permutations, before exclusions",
                             MANIFEST_MOST_PERMUTATIONS);
    manifest->permutation_count += (size_t)product * entry->sources.count;
    Permutation permutation = {.entry = entry};
    for (uint32_t source = 0; source < entry->sources.count; source++) {
        for (uint32_t number = 0; number < product; number++) {
            find_digits(&permutation, number);
            if (!is_excluded(&manifest->head, &permutation) && !is_excluded(entry, &permutation))
                LIST_ADD(&manifest->pool, manifest->jobs, (JobIndex){entry, source, number});
        }
    }
    return true;
}

size_t manifest_job_count(const Manifest *manifest)
{
    return manifest->error ? 0 : manifest->jobs.count;
}

static bool names_target(const WordList *flags)
{
    for (size_t i = 0; i < flags->count; i++)
        if (starts_with(flags->items[i], "-V") || starts_with(flags->items[i], "-G") ||
            starts_with(flags->items[i], "--target-env") || starts_with(flags->items[i], "--client"))
            return true;
    return false;
}

static void find_permutation(const Manifest *manifest, size_t index, Permutation *permutation)
{
    JobIndex place = manifest->jobs.items[index];
    permutation->entry = place.entry;
    permutation->source = place.entry->sources.items[place.source];
    find_digits(permutation, place.permutation);
}

const char *manifest_job_output(const Manifest *manifest, size_t index, Pool *pool)
{
    Permutation permutation = {0};
    const char *output;
    find_permutation(manifest, index, &permutation);
    spell_output(&permutation, pool, &output);
    return path_tidy(pool, output);
}

ManifestJob manifest_job(const Manifest *manifest, size_t index, Pool *pool)
{
    Permutation permutation = {0};
    find_permutation(manifest, index, &permutation);
    const Entry *entry = permutation.entry;
    ManifestJob job = {.dialect = entry->dialect,
                       .folder = entry->folder,
                       .source = permutation.source,
                       .output = manifest_job_output(manifest, index, pool),
                       .line = entry->line};
    words_add(pool, &job.flags, manifest->head.flags.items, manifest->head.flags.count);
    words_add(pool, &job.flags, entry->flags.items, entry->flags.count);
    for (size_t i = 0; i < entry->axes.count; i++) {
        const Choice *choice = choice_of(&permutation, i);
        words_add(pool, &job.flags, choice->flags.items, choice->flags.count);
        LIST_ADD(pool, job.choices, choice->condition);
    }
    if (job.dialect == MANIFEST_DEMI && !names_target(&job.flags))
        LIST_ADD(pool, job.flags, "-V");
    return job;
}
