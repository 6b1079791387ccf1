/* Which of an entry's permutations its `exclude` lines leave out.
 *
 * The last axis has the lowest digit of a permutation's number, so the permutations that meet an exclusion lie in runs
 * of consecutive numbers. Only the ends of each run are marked, and one sweep then counts the runs that each
 * permutation is in. No permutation is tested against every line. */
#include "manifest/internal.h"

#include "support/digest.h"

/* Sets of choices */

/* Ranges must be added in order. One that touches the last is merged with it. */
static void add_range(Arena *arena, Ranges *ranges, size_t start, size_t end)
{
    if (start >= end)
        return;

    if (ranges->count > 0 && start <= VECTOR_LAST(*ranges).end)
        VECTOR_LAST(*ranges).end = end;
    else
        VECTOR_PUSH(arena, *ranges, (Range){start, end});
}

static int compare_ranges(const void *left, const void *right)
{
    const Range *one = left, *other = right;
    return (one->start > other->start) - (one->start < other->start);
}

static Ranges sort_and_merge(Arena *arena, Ranges ranges)
{
    qsort(ranges.items, ranges.count, sizeof *ranges.items, compare_ranges);

    Ranges merged = {0};
    for (size_t i = 0; i < ranges.count; i++)
        add_range(arena, &merged, ranges.items[i].start, ranges.items[i].end);
    return merged;
}

static Ranges complement(Arena *arena, Ranges ranges, size_t choice_count)
{
    Ranges gaps = {0};
    size_t start = 0;
    for (size_t i = 0; i < ranges.count; i++) {
        add_range(arena, &gaps, start, ranges.items[i].start);
        start = ranges.items[i].end;
    }
    add_range(arena, &gaps, start, choice_count);
    return gaps;
}

static Ranges intersect(Arena *arena, Ranges one, Ranges other)
{
    Ranges both = {0};
    size_t i = 0, j = 0;
    while (i < one.count && j < other.count) {
        Range left = one.items[i], right = other.items[j];
        size_t start = MAX(left.start, right.start);
        size_t end = MIN(left.end, right.end);
        add_range(arena, &both, start, end);

        if (left.end == end)
            i++;
        if (right.end == end)
            j++;
    }
    return both;
}

void exclusion_add_condition(Arena *arena, const Entry *entry, Exclusion *exclusion, size_t axis, Ranges named,
                             bool is_negated)
{
    Ranges choices = sort_and_merge(arena, named);
    if (is_negated)
        choices = complement(arena, choices, entry->axes.items[axis]->choices.count);

    for (size_t i = 0; i < exclusion->count; i++) {
        Condition *earlier = &exclusion->items[i];
        if (earlier->axis == axis) {
            earlier->choices = intersect(arena, earlier->choices, choices);
            return;
        }
    }
    VECTOR_PUSH(arena, *exclusion, (Condition){axis, choices});
}

/* Marking the permutations */

typedef struct {
    const Entry *entry;
    int32_t *changes; /* for each permutation, the number of runs that start there less the number that end there */

    /* The exclusion in hand. */
    const Ranges *choices[MANIFEST_MOST_AXES]; /* null for an axis with no condition */
    size_t last_axis;                          /* that has a condition */
} Marker;

/* Marks the runs among the `count` permutations from `first` on, which agree on all the axes before this one. */
static void mark_runs(const Marker *marker, size_t axis, size_t first, size_t count)
{
    size_t choice_count = marker->entry->axes.items[axis]->choices.count;
    size_t stride = count / choice_count;
    Range all = {0, choice_count};
    Ranges choices = marker->choices[axis] ? *marker->choices[axis] : (Ranges){&all, 1, 1};

    for (size_t i = 0; i < choices.count; i++) {
        Range range = choices.items[i];
        if (axis == marker->last_axis) {
            marker->changes[first + range.start * stride]++;
            marker->changes[first + range.end * stride]--;
        } else {
            for (size_t choice = range.start; choice < range.end; choice++)
                mark_runs(marker, axis + 1, first + choice * stride, stride);
        }
    }
}

static void mark_exclusion(Marker *marker, const Exclusion *exclusion)
{
    memset((void *)marker->choices, 0, sizeof marker->choices);
    marker->last_axis = 0;
    for (size_t i = 0; i < exclusion->count; i++) {
        const Condition *condition = &exclusion->items[i];
        marker->choices[condition->axis] = &condition->choices;
        marker->last_axis = MAX(marker->last_axis, condition->axis);
    }

    mark_runs(marker, 0, 0, marker->entry->permutation_count);
}

static Digest digest_of_exclusion(const Exclusion *exclusion)
{
    Digester digester = digest_start();
    for (size_t i = 0; i < exclusion->count; i++) {
        const Condition *condition = &exclusion->items[i];
        digest_add_number(&digester, condition->axis);
        digest_add_number(&digester, condition->choices.count);
        digest_add(&digester, condition->choices.items, condition->choices.count * sizeof(Range));
    }
    return digest_finish(&digester);
}

/* Returns the `changes` of all the entry's exclusions, from malloc. A line that repeats an earlier one is skipped,
 * since marking one may take as many steps as there are permutations. */
static int32_t *mark_exclusions(const Entry *entry)
{
    Marker marker = {.entry = entry, .changes = MEMORY_NEW(int32_t, entry->permutation_count + 1)};
    Arena scratch = arena_new();
    DigestTable seen = {0};
    for (size_t i = 0; i < entry->exclusions.count; i++) {
        const Exclusion *exclusion = &entry->exclusions.items[i];
        if (digest_put_key(&seen, digest_of_exclusion(exclusion), &scratch))
            mark_exclusion(&marker, exclusion);
    }

    digest_free_table(&seen);
    arena_release(&scratch);
    return marker.changes;
}

void exclusions_apply(Arena *arena, Entry *entry)
{
    if (entry->is_excluded)
        return;

    entry->permutation_count = 1;
    for (size_t i = 0; i < entry->axes.count; i++)
        entry->permutation_count *= entry->axes.items[i]->choices.count;

    int32_t *changes = mark_exclusions(entry);
    entry->is_excluded = ARENA_ARRAY(arena, bool, entry->permutation_count);
    int32_t open_runs = 0;
    for (size_t number = 0; number < entry->permutation_count; number++) {
        open_runs += changes[number];
        entry->is_excluded[number] = open_runs > 0;
    }
    free(changes);
}
