/* The records that the checked module leaves: the lines at which halves left their range. */
#include "regress/precision/findings.h"

#include <inttypes.h>

static const char *const fault_texts[] = {[DEMI_HALF_OVERFLOW] = "a half overflows to infinity",
                                          [DEMI_HALF_FLUSH] = "a nonzero half is flushed to zero",
                                          [DEMI_HALF_NAN] = "a half becomes NaN"};

static int order_faults(const void *left, const void *right)
{
    const demi_half_record *one = &((const LineFault *)left)->example, *other = &((const LineFault *)right)->example;
    int by_file = strcmp(one->file, other->file);
    if (by_file)
        return by_file;
    if (one->line != other->line)
        return one->line < other->line ? -1 : 1;
    return (int)one->fault - (int)other->fault;
}

static void read_record(Findings *findings, const unsigned char *checked, size_t resource, size_t offset)
{
    LineFault fault = {0};
    for (uint32_t round = findings->experiment->rounds; round-- > 0;) {
        demi_half_record record;
        memcpy(&record, bytes_of_round(findings->experiment, checked, resource, round) + offset, sizeof record);
        if (record.count && record.fault < COUNT_OF(fault_texts))
            fault = (LineFault){record, fault.count + record.count};
    }

    fault.example.file[sizeof fault.example.file - 1] = '\0';
    if (fault.count)
        VECTOR_PUSH(findings->experiment->plan.arena, findings->faults, fault);
}

void findings_read_faults(Findings *findings, const unsigned char *checked)
{
    const ResourcePlan *plan = &findings->experiment->plan;
    for (size_t i = 0; i < plan->count; i++) {
        size_t count = plan->maps[i].holds_half_records ? plan->resources[i].size / sizeof(demi_half_record) : 0;
        for (size_t k = 0; k < count; k++)
            read_record(findings, checked, i, k * sizeof(demi_half_record));
    }

    if (findings->faults.count)
        qsort(findings->faults.items, findings->faults.count, sizeof(LineFault), order_faults);
}

const char *line_fault_describe(Arena *arena, const LineFault *fault)
{
    const demi_half_record *example = &fault->example;
    Text text = {.arena = arena};
    text_printf(&text, "%s in %" PRIu64 " invocation%s", fault_texts[example->fault], fault->count,
                fault->count == 1 ? "" : "s");

    for (size_t i = 0; i < COUNT_OF(example->operands) && example->operand_sizes[i]; i++) {
        size_t size = MIN((size_t)example->operand_sizes[i], COUNT_OF(example->operands[i]));
        text_add(&text, i ? " and " : "; for example from ");
        text_add(&text, size > 1 ? "(" : "");
        for (size_t k = 0; k < size; k++)
            text_printf(&text, k ? ", %.5g" : "%.5g", example->operands[i][k]);
        text_add(&text, size > 1 ? ")" : "");
    }
    return text_string(&text);
}
