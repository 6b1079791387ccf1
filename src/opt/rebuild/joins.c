/* Where paths meet.
 *
 * Each jump to a label notes the slots that have changed since its construct began. Once all the jumps are known, their
 * values are laid out as a table, with a row for each jump and a column for each such slot and each phi of the source.
 * A column whose values differ becomes a phi. */
#include "opt/rebuild/rebuilder.h"

/* A value that is noted for a jump takes memory, and may take words in the module, so it counts as several steps. */
enum { STEPS_PER_CELL = 16 };

typedef struct Arrival {
    Edge *edge;
    Node **arguments; /* for the source's phis */
    Change *changes;  /* with the slots' new values */
    uint32_t change_count;
    struct Arrival *next;
} Arrival;

typedef struct {
    Node **cells; /* row after row */
    uint32_t rows, columns;
    VECTOR(uint32_t) slots; /* of the columns that follow those of the source's phis */
} Table;

Label *label_new(Rebuilder *r, Join *source, Join *join, Checkpoint checkpoint)
{
    source->label = arena_take(r->scratch, sizeof(Label));
    *source->label = (Label){.source = source, .join = join, .checkpoint = checkpoint};
    return source->label;
}

static void note_changes(Rebuilder *r, Arrival *arrival, const Checkpoint *checkpoint)
{
    uint32_t logged = r->log.count - checkpoint->log_length;
    rebuild_charge(r, (uint64_t)STEPS_PER_CELL * logged);
    arrival->changes = arena_take(r->scratch, logged * sizeof(Change));

    /* A later slot belongs to a function that was inlined within the construct. */
    for (uint32_t i = checkpoint->log_length; i < r->log.count; i++) {
        uint32_t slot = r->log.items[i].slot;
        if (slot < checkpoint->slot_count)
            arrival->changes[arrival->change_count++] = (Change){.slot = slot, .value = r->slots.items[slot].value};
    }
}

Node *label_jump(Rebuilder *r, const Node *source)
{
    const Join *target = source->edge->target;
    Label *label = target->label;
    Node *jump = jump_new(r->program, label->join);
    join_add_edge(jump->edge);

    Arrival *arrival = arena_take(r->scratch, sizeof *arrival);
    *arrival = (Arrival){.edge = jump->edge, .next = label->arrivals};
    arrival->arguments = arena_take(r->scratch, target->phi_count * sizeof(Node *));
    for (uint32_t i = 0; i < target->phi_count; i++)
        arrival->arguments[i] = target->phis[i] ? node_current(source->edge->arguments[i]) : NULL;
    note_changes(r, arrival, &label->checkpoint);

    label->dominator =
        label->arrivals ? dominance_meet(&r->dominance, label->dominator) : dominance_current(&r->dominance);
    label->arrivals = arrival;
    return jump;
}

void follow_jump(const Node *source)
{
    const Join *target = source->edge->target;
    for (uint32_t i = 0; i < target->phi_count; i++)
        if (target->phis[i])
            target->phis[i]->replacement = node_current(source->edge->arguments[i]);
}

Node *phi_new(Rebuilder *r, Join *join, uint32_t index, Node *type, uint16_t flags)
{
    Node *phi = node_new(r->program, SpvOpPhi, type, 1);
    phi->flags = flags;
    phi->join = join;
    phi->place = dominance_current(&r->dominance);
    node_set_literal(phi, 0, index);
    return phi;
}

static void find_columns(Rebuilder *r, const Label *label, Table *table)
{
    r->stamp++;
    for (const Arrival *arrival = label->arrivals; arrival; arrival = arrival->next) {
        for (uint32_t i = 0; i < arrival->change_count; i++) {
            Slot *slot = &r->slots.items[arrival->changes[i].slot];
            if (slot->stamp == r->stamp)
                continue;
            slot->stamp = r->stamp;
            slot->column = table->columns++;
            VECTOR_PUSH(r->scratch, table->slots, arrival->changes[i].slot);
        }
    }
}

/* The slots must be as they were at the checkpoint, since those values fill the cells that a jump did not change. */
static Table lay_out(Rebuilder *r, const Label *label)
{
    uint32_t first_slot = label->source->phi_count;
    Table table = {.rows = label->join->edge_count, .columns = first_slot};
    find_columns(r, label, &table);
    rebuild_charge(r, (uint64_t)STEPS_PER_CELL * table.rows * table.columns);
    table.cells = arena_take(r->scratch, (size_t)table.rows * table.columns * sizeof(Node *));

    Node **row = table.cells;
    for (const Arrival *arrival = label->arrivals; arrival; arrival = arrival->next, row += table.columns) {
        for (uint32_t i = 0; i < first_slot; i++)
            row[i] = arrival->arguments[i];
        for (uint32_t i = 0; i < table.slots.count; i++)
            row[first_slot + i] = r->slots.items[table.slots.items[i]].value;
        for (uint32_t i = 0; i < arrival->change_count; i++)
            row[r->slots.items[arrival->changes[i].slot].column] = arrival->changes[i].value;
    }
    return table;
}

static Node *cell(const Table *table, uint32_t row, uint32_t column)
{
    Node *value = table->cells[row * table->columns + column];
    return value ? node_current(value) : NULL;
}

/* Whether one value serves for a whole column. An undefined cell takes any value that is available here. */
static bool find_common_value(const Rebuilder *r, const Table *table, uint32_t column, Node **common)
{
    bool has_undefined = false;
    *common = NULL;

    for (uint32_t row = 0; row < table->rows; row++) {
        Node *value = cell(table, row, column);
        if (!value || value->opcode == SpvOpUndef)
            has_undefined = true;
        else if (*common && *common != value)
            return false;
        else
            *common = value;
    }
    return !has_undefined || !*common || dominance_holds(&r->dominance, (*common)->place);
}

/* Returns the column's one value, or else a new phi. The phis' columns are moved to the front of the table. */
static Node *merge_column(Rebuilder *r, Table *table, uint32_t column, Join *join, Nodes *phis, const Node *model)
{
    Node *common;
    if (find_common_value(r, table, column, &common))
        return common;

    for (uint32_t row = 0; row < table->rows; row++) {
        Node *value = cell(table, row, column);
        table->cells[row * table->columns + phis->count] = value ? value : constant_undefined(r->program, model->type);
    }

    Node *phi = phi_new(r, join, phis->count, model->type, model->flags);
    VECTOR_PUSH(r->scratch, *phis, phi);
    return phi;
}

/* States of memory need no phi: if they differ, nothing is known. */
static Node *merge_memory(Rebuilder *r, const Table *table, uint32_t column)
{
    for (uint32_t row = 1; row < table->rows; row++)
        if (cell(table, row, column) != cell(table, 0, column))
            return memory_unknown(r);
    return cell(table, 0, column);
}

static void keep_phis(Rebuilder *r, const Label *label, const Table *table, Nodes phis)
{
    size_t size = phis.count * sizeof(Node *);
    label->join->phis = arena_copy(r->program->arena, (const void *)phis.items, size);
    label->join->phi_count = phis.count;

    Node **row = table->cells;
    for (const Arrival *arrival = label->arrivals; arrival; arrival = arrival->next, row += table->columns)
        arrival->edge->arguments = arena_copy(r->program->arena, (const void *)row, size);
}

static void merge_arrivals(Rebuilder *r, const Label *label)
{
    Table table = lay_out(r, label);
    Nodes phis = {0};

    for (uint32_t i = 0; i < label->source->phi_count; i++) {
        Node *phi = label->source->phis[i];
        if (!phi)
            continue;
        Node *value = merge_column(r, &table, i, label->join, &phis, phi);
        phi->replacement = value ? value : constant_undefined(r->program, phi->type);
    }

    for (uint32_t i = 0; i < table.slots.count; i++) {
        const Slot *slot = &r->slots.items[table.slots.items[i]];
        Node model = {.type = slot->type, .flags = slot->is_relaxed ? NODE_RELAXED : 0};
        Node *value = slot->type ? merge_column(r, &table, slot->column, label->join, &phis, &model)
                                 : merge_memory(r, &table, slot->column);
        slot_set(r, table.slots.items[i], value);
    }

    if (phis.count)
        keep_phis(r, label, &table, phis);
}

void label_enter_arm(Rebuilder *r, Label *label, Arm *arm)
{
    assert(label->arrivals);
    slots_undo(r, &label->checkpoint);
    dominance_begin_block(&r->dominance, label->dominator);
    r->tail = &arm->first;
    merge_arrivals(r, label);
}

void label_enter_merge(Rebuilder *r, Label *label)
{
    slots_undo(r, &label->checkpoint);
    slots_release(r, &label->checkpoint);
    r->tail = &label->join->owner->next;

    if (label->arrivals) {
        dominance_begin_block(&r->dominance, label->dominator);
        merge_arrivals(r, label);
    } else {
        rebuild_emit(r, node_new(r->program, SpvOpUnreachable, NULL, 0));
        r->tail = NULL;
    }
}
