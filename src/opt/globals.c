/* Interns types and constants, and works out the facts of each type. */
#include "opt/globals.h"

Node *global_intern(Program *program, Node *node)
{
    Node **slot = table_slot(program->arena, &program->known_globals, node);
    if (*slot) {
        node_discard(program, node);
        return *slot;
    }

    node->flags |= NODE_GLOBAL;
    VECTOR_PUSH(program->arena, program->globals, node);
    *slot = node;
    return node;
}

/* Types */

static NumberType number_type(const Node *type)
{
    if (type->opcode == SpvOpTypeBool)
        return (NumberType){.kind = KIND_BOOL, .width = 1};

    uint8_t width = (uint8_t)node_literal(type, 0);
    if (type->opcode == SpvOpTypeInt)
        return (NumberType){.kind = node_literal(type, 1) ? KIND_INT : KIND_UINT, .width = width};

    /* A second operand names an encoding that is not IEEE 754's. Those have no arithmetic to fold. */
    if (type->count > 1)
        return (NumberType){.kind = KIND_NONE, .width = width};

    FloatFormat format = width == 16 ? FLOAT_HALF : FLOAT_SINGLE;
    return (NumberType){KIND_FLOAT, width, width == 64 ? FLOAT_DOUBLE : format};
}

static void inherit(TypeFacts *facts, const TypeFacts *part)
{
    facts->is_storage_only |= part->is_storage_only;
    facts->is_volatile |= part->is_volatile;
    facts->is_buffer_block |= part->is_buffer_block;
}

static void describe_array(TypeFacts *facts, const Node *type)
{
    const TypeFacts *element = node_operand(type, 0)->facts;
    inherit(facts, element);
    if (type->opcode != SpvOpTypeArray || !node_is_constant(node_operand(type, 1)))
        return;

    facts->length = (uint32_t)constant_bits(node_operand(type, 1), 0);
    uint64_t leaves = (uint64_t)facts->length * element->leaves;
    facts->leaves = leaves <= MOST_LEAVES ? (uint32_t)leaves : 0;
}

static void describe_struct(TypeFacts *facts, const Node *type)
{
    bool has_leaves = true;
    for (uint32_t i = 0; i < type->count; i++) {
        const TypeFacts *member = node_operand(type, i)->facts;
        inherit(facts, member);
        facts->leaves += member->leaves;
        has_leaves &= member->leaves != 0;
    }

    facts->length = type->count;
    if (!has_leaves || facts->leaves > MOST_LEAVES)
        facts->leaves = 0;
}

void ir_type_describe(Program *program, Node *type)
{
    TypeFacts *facts = type->facts = ARENA_NEW(program->arena, TypeFacts);

    if (ir_is_long_vector(type)) {
        facts->is_storage_only = node_operand(type, 0)->facts->is_storage_only;
        facts->leaves = !facts->is_storage_only;
        return;
    }

    switch ((uint32_t)type->opcode) {
    case SpvOpTypeBool:
    case SpvOpTypeInt:
    case SpvOpTypeFloat:
        facts->number = number_type(type);
        facts->leaves = 1;
        break;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
        *facts = *node_operand(type, 0)->facts;
        facts->length = node_literal(type, 1);
        break;
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
        describe_array(facts, type);
        break;
    case SpvOpTypeStruct:
        describe_struct(facts, type);
        break;
    case SpvOpTypePointer:
        facts->leaves = ir_storage_class(type) == SpvStorageClassPhysicalStorageBuffer;
        break;
    case SpvOpTypeCooperativeMatrixKHR:
    case SpvOpTypeTensorLayoutNV:
    case SpvOpTypeTensorViewNV:
        facts->leaves = 1;
        break;
    default:
        break;
    }
}

static Node *intern_type(Program *program, Node *type)
{
    type = global_intern(program, type);
    if (!type->facts)
        ir_type_describe(program, type);
    return type;
}

Node *ir_bool_type(Program *program)
{
    return intern_type(program, node_new(program, SpvOpTypeBool, NULL, 0));
}

Node *ir_uint_type(Program *program)
{
    Node *type = node_new(program, SpvOpTypeInt, NULL, 2);
    node_set_literal(type, 0, 32);
    node_set_literal(type, 1, false);
    return intern_type(program, type);
}

Node *ir_vector_type(Program *program, Node *component, uint32_t length)
{
    Node *type = node_new(program, SpvOpTypeVector, NULL, 2);
    type->operands[0].node = component;
    node_set_literal(type, 1, length);
    return intern_type(program, type);
}

Node *ir_local_pointer_type(Program *program, Node *pointee)
{
    Node *type = node_new(program, SpvOpTypePointer, NULL, 2);
    node_set_literal(type, 0, SpvStorageClassFunction);
    type->operands[1].node = pointee;
    return intern_type(program, type);
}

/* Constants */

static Node *intern_constant(Program *program, Node *constant)
{
    assert(!constant->type->facts->is_storage_only);
    constant->flags = NODE_CONSTANT;
    return global_intern(program, constant);
}

Node *constant_undefined(Program *program, Node *type)
{
    return global_intern(program, node_new(program, SpvOpUndef, type, 0));
}

Node *constant_bool(Program *program, bool value)
{
    return constant_from_bits(program, ir_bool_type(program), value);
}

static Node *constant_scalar(Program *program, Node *type, uint64_t bits)
{
    NumberType number = type->facts->number;
    if (number.kind == KIND_BOOL)
        return intern_constant(program, node_new(program, bits & 1 ? SpvOpConstantTrue : SpvOpConstantFalse, type, 0));

    /* A narrow signed integer is extended by its sign to fill its word, and any other number by zeros. */
    bits =
        value_decode((NumberType){.kind = number.kind == KIND_INT ? KIND_INT : KIND_UINT, .width = number.width}, bits)
            .bits;
    Node *constant = node_new(program, SpvOpConstant, type, number.width == 64 ? 2 : 1);
    for (uint32_t i = 0; i < constant->count; i++)
        node_set_literal(constant, i, (uint32_t)(bits >> 32 * i));
    return intern_constant(program, constant);
}

Node *constant_from_bits(Program *program, Node *type, uint64_t bits)
{
    if (!ir_is_vector(type))
        return constant_scalar(program, type, bits);

    Node *component = constant_scalar(program, ir_part_type(type, 0), bits);
    Node *constant = node_new(program, SpvOpConstantComposite, type, type->facts->length);
    for (uint32_t i = 0; i < constant->count; i++)
        constant->operands[i].node = component;
    return intern_constant(program, constant);
}

Node *constant_composite(Program *program, Node *type, Node *const *parts, uint32_t count)
{
    Node *constant = node_new(program, SpvOpConstantComposite, type, count);
    for (uint32_t i = 0; i < count; i++) {
        assert(node_is_constant(parts[i]));
        constant->operands[i].node = parts[i];
    }
    return intern_constant(program, constant);
}

Node *constant_part(Program *program, const Node *constant, uint32_t index)
{
    if (constant->opcode == SpvOpConstantComposite)
        return node_operand(constant, index);

    assert(constant->opcode == SpvOpConstantNull);
    Node *type = ir_part_type(constant->type, index);
    if (ir_is_scalar(type))
        return constant_scalar(program, type, 0);
    return intern_constant(program, node_new(program, SpvOpConstantNull, type, 0));
}

uint64_t constant_bits(const Node *constant, uint32_t component)
{
    assert(node_is_constant(constant));
    if (constant->opcode == SpvOpConstantComposite)
        constant = node_operand(constant, component);
    if (constant->opcode != SpvOpConstant)
        return constant->opcode == SpvOpConstantTrue;

    uint64_t high = constant->count > 1 ? node_literal(constant, 1) : 0;
    return (high << 32 | node_literal(constant, 0)) & UINT64_MAX >> (64 - constant->type->facts->number.width);
}

bool constant_is_uniform(const Node *node, uint64_t *bits)
{
    if (!node_is_constant(node) || !(ir_is_scalar(node->type) || ir_is_vector(node->type)))
        return false;

    *bits = constant_bits(node, 0);
    for (uint32_t i = 1; i < node->type->facts->length; i++)
        if (constant_bits(node, i) != *bits)
            return false;
    return true;
}

bool constant_is_index(const Node *node, const Node *type)
{
    if (!node_is_constant(node))
        return false;

    /* An index counts as signed, whatever its type. */
    uint64_t index = constant_bits(node, 0);
    return index < type->facts->length && index >> (node->type->facts->number.width - 1) == 0;
}
