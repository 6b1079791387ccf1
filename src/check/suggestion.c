/* Suggestions for misspelt names, by edit distance. */
#include "check/suggestion.h"

#include <assert.h>

enum {
    SHORTEST_COMPARED = 3, /* anything is near to a shorter name */
    LONGEST_COMPARED = 48,
    LETTERS_PER_EXTRA_EDIT = 4,
    MOST_EXTRA_EDITS = 2,
};

/* How many insertions, deletions, changes and swaps of neighbours turn `a` into `b` (optimal string alignment). Entry
 * k of row i is the distance between the first i letters of `a` and the first k of `b`. Three rows are kept. */
static unsigned edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    assert(a_length <= LONGEST_COMPARED && b_length <= LONGEST_COMPARED);
    uint8_t rows[3][LONGEST_COMPARED + 1] = {0};
    for (size_t k = 0; k <= b_length; k++)
        rows[0][k] = (uint8_t)k;

    for (size_t i = 1; i <= a_length; i++) {
        uint8_t *row = rows[i % 3];
        const uint8_t *above = rows[(i + 2) % 3];
        const uint8_t *two_above = rows[(i + 1) % 3];

        row[0] = (uint8_t)i;
        for (size_t k = 1; k <= b_length; k++) {
            int by_gap = MIN(above[k], row[k - 1]) + 1;
            int by_change = above[k - 1] + (a[i - 1] != b[k - 1]);
            int cost = MIN(by_gap, by_change);

            bool is_swap = i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1];
            if (is_swap)
                cost = MIN(cost, two_above[k - 2] + 1);
            row[k] = (uint8_t)cost;
        }
    }
    return rows[a_length % 3][b_length];
}

Suggestion suggestion_for(const Name *misspelt)
{
    if (misspelt->length < SHORTEST_COMPARED)
        return (Suggestion){.misspelt = misspelt, .distance = 0};

    unsigned most_edits = 1 + MIN(misspelt->length / LETTERS_PER_EXTRA_EDIT, MOST_EXTRA_EDITS);
    return (Suggestion){.misspelt = misspelt, .distance = most_edits + 1};
}

void suggestion_consider(Suggestion *suggestion, const char *text, size_t length)
{
    const Name *misspelt = suggestion->misspelt;
    size_t longer = MAX(misspelt->length, length);
    size_t shorter = MIN(misspelt->length, length);
    if (longer > LONGEST_COMPARED || longer - shorter >= suggestion->distance)
        return;

    unsigned distance = edit_distance(misspelt->text, misspelt->length, text, length);
    if (distance > 0 && distance < suggestion->distance) {
        suggestion->best = text;
        suggestion->distance = distance;
    }
}
