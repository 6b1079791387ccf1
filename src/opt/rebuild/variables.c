/* Loads and stores of promoted variables. A struct or an array is split into its leaves, each of which has a slot. */
#include "opt/rebuild/rebuilder.h"

static void add_slots(Rebuilder *r, Node *type, bool is_relaxed)
{
    if (!ir_is_aggregate(type)) {
        bool can_be_relaxed = type->facts->number.width == 32;
        slot_new(r, type, is_relaxed && can_be_relaxed);
        return;
    }

    for (uint32_t i = 0; i < type->facts->length; i++)
        add_slots(r, ir_part_type(type, i), is_relaxed);
}

static Node *load_leaves(Rebuilder *r, uint32_t slot, Node *type)
{
    if (!ir_is_aggregate(type))
        return slot_value(r, slot);

    Node *whole = node_new(r->program, SpvOpCompositeConstruct, type, type->facts->length);
    for (uint32_t i = 0; i < whole->count; i++) {
        whole->operands[i].node = load_leaves(r, slot, ir_part_type(type, i));
        slot += ir_part_type(type, i)->facts->leaves;
    }
    return build_value(r, whole);
}

static void store_leaves(Rebuilder *r, uint32_t slot, Node *value)
{
    const Node *type = value->type;
    if (!ir_is_aggregate(type)) {
        slot_set(r, slot, value);
        if (r->slots.items[slot].declaration)
            debug_describe_slot(r, slot);
        return;
    }

    for (uint32_t i = 0; i < type->facts->length; i++) {
        store_leaves(r, slot, build_extract(r, value, i));
        slot += ir_part_type(type, i)->facts->leaves;
    }
}

/* The copies of a function that is inlined many times share the variables that stay in memory. */
static void copy_variable(Rebuilder *r, Node *variable)
{
    Node *copy = variable->replacement = node_copy(r->program, variable);
    copy->number = variable->number; /* by which it keeps its name and decorations */
    VECTOR_PUSH(r->program->arena, r->variables, copy);
    VECTOR_PUSH(r->scratch, r->copied_variables, variable);
}

void variables_begin(Rebuilder *r, Nodes variables)
{
    enum { INITIALIZER = 1 };
    rebuild_charge(r, variables.count);

    for (uint32_t i = 0; i < variables.count; i++) {
        Node *variable = variables.items[i];
        if (variable->flags & VARIABLE_PROMOTED) {
            variable->slot = r->slots.count;
            add_slots(r, ir_pointee(variable->type), variable->flags & NODE_RELAXED);
            if (variable->count > INITIALIZER)
                store_leaves(r, variable->slot, node_operand(variable, INITIALIZER));
        } else if (!(variable->flags & NODE_GLOBAL) && !variable->replacement) {
            copy_variable(r, variable);
        }
    }
}

static void step_into(Address *address, Node *index)
{
    const Node *type = address->type;
    if (!ir_is_aggregate(type)) {
        address->indices[address->index_count++] = index;
        address->type = ir_part_type(type, 0);
        return;
    }

    uint32_t part = (uint32_t)constant_bits(index, 0);
    address->type = ir_part_type(type, part);
    if (type->opcode == SpvOpTypeArray)
        address->slot += part * address->type->facts->leaves;
    else
        for (uint32_t i = 0; i < part; i++)
            address->slot += ir_part_type(type, i)->facts->leaves;
}

Address variable_address(Node *pointer)
{
    if (!node_is_access_chain(pointer))
        return (Address){.slot = node_current(pointer)->slot, .type = ir_pointee(pointer->type)};

    Address address = variable_address(node_operand(pointer, 0));
    for (uint32_t i = 1; i < pointer->count; i++)
        step_into(&address, node_operand(pointer, i));
    return address;
}

static Node *get_part(Rebuilder *r, Node *whole, Node *index)
{
    if (constant_is_index(index, whole->type))
        return build_extract(r, whole, (uint32_t)constant_bits(index, 0));
    return build_value(r, DRAFT(r, SpvOpVectorExtractDynamic, ir_part_type(whole->type, 0), 0, whole, index));
}

static Node *with_part(Rebuilder *r, Node *whole, Node *index, Node *part)
{
    if (!constant_is_index(index, whole->type))
        return build_value(r, DRAFT(r, SpvOpVectorInsertDynamic, whole->type, 0, whole, part, index));

    Node *insert = DRAFT(r, SpvOpCompositeInsert, whole->type, 0, part, whole, NULL);
    node_set_literal(insert, 2, (uint32_t)constant_bits(index, 0));
    return build_value(r, insert);
}

Node *variable_load(Rebuilder *r, Node *pointer)
{
    Address address = variable_address(pointer);
    if (address.index_count == 0)
        return load_leaves(r, address.slot, address.type);

    Node *value = slot_value(r, address.slot);
    for (uint32_t i = 0; i < address.index_count; i++)
        value = get_part(r, value, node_current(address.indices[i]));
    return value;
}

void variable_store(Rebuilder *r, Node *pointer, Node *value)
{
    Address address = variable_address(pointer);
    if (address.index_count) {
        Node *leaf = slot_value(r, address.slot), *index = node_current(address.indices[0]);
        if (address.index_count == 2)
            value = with_part(r, get_part(r, leaf, index), node_current(address.indices[1]), value);
        value = with_part(r, leaf, index, value);
    }
    store_leaves(r, address.slot, value);
}
