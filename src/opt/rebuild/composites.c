/* Extracts, inserts, shuffles and constructors.
 *
 * A vector is thought of as *lanes*, each of which is traced back to where it came from. Whatever sequence of
 * instructions put the lanes together, the vector is then made with at most one. */
#include "opt/rebuild/rebuilder.h"

enum { MOST_LANES = 4, MOST_STEPS = 16 };

/* A lane is a scalar, a component of a vector, or both. With neither it is undefined. */
typedef struct {
    Node *scalar, *vector;
    uint32_t index;
} Lane;

typedef struct {
    Lane items[MOST_LANES];
    uint32_t count;
} Lanes;

static uint32_t length_of(const Node *value)
{
    return value->type->facts->length;
}

static Node *operand_now(const Node *node, uint32_t index)
{
    return node_current(node_operand(node, index));
}

/* The opcode, unless the node has a decoration that would be lost by looking past it. */
static uint32_t plain_opcode(const Node *node)
{
    return node->flags & (NODE_NONUNIFORM | NODE_ANNOTATED) ? SpvOpNop : node->opcode;
}

static Lane lane_of_scalar(Node *scalar)
{
    if (scalar->opcode == SpvOpUndef)
        return (Lane){0};
    if (plain_opcode(scalar) == SpvOpCompositeExtract && ir_is_vector(node_operand(scalar, 0)->type))
        return (Lane){scalar, operand_now(scalar, 0), node_literal(scalar, 1)};
    return (Lane){.scalar = scalar};
}

/* Takes one step back from a component of a vector. False if it can be traced no further. */
static bool trace_step(Lane *lane)
{
    const Node *vector = lane->vector;
    uint32_t index = lane->index, operand = 0;

    switch (plain_opcode(vector)) {
    case SpvOpUndef:
        *lane = (Lane){0};
        return true;
    case SpvOpCompositeInsert:
        operand = index == node_literal(vector, 2) ? 0 : 1;
        break;
    case SpvOpVectorShuffle:
        index = node_literal(vector, 2 + index);
        operand = index >= length_of(node_operand(vector, 0));
        index -= operand * length_of(node_operand(vector, 0));
        break;
    case SpvOpCompositeConstruct:
    case SpvOpSpecConstantComposite:
        for (; index >= MAX(length_of(node_operand(vector, operand)), 1); operand++)
            index -= MAX(length_of(node_operand(vector, operand)), 1);
        break;
    default:
        return false;
    }

    Node *source = operand_now(vector, operand);
    *lane = ir_is_vector(source->type) ? (Lane){.vector = source, .index = index} : lane_of_scalar(source);
    return true;
}

static Lane trace(Program *program, Node *vector, uint32_t index)
{
    Lane lane = {.vector = vector, .index = index};
    for (unsigned steps = 0; steps < MOST_STEPS && lane.vector && !lane.scalar; steps++) {
        if (node_is_constant(lane.vector))
            lane.scalar = constant_part(program, lane.vector, lane.index);
        else if (!trace_step(&lane))
            break;
    }
    return lane;
}

/* Making a vector from lanes */

static bool is_constant_lane(Lane lane)
{
    return lane.scalar && node_is_constant(lane.scalar);
}

/* Whether the lanes from `first` on are the whole of one vector, in order. Undefined ones fit anywhere. */
static bool are_whole_vector(const Lanes *lanes, uint32_t first, const Node *vector)
{
    if (!vector || first + length_of(vector) > lanes->count)
        return false;

    for (uint32_t i = 0; i < length_of(vector); i++) {
        Lane lane = lanes->items[first + i];
        bool is_defined = lane.scalar || lane.vector;
        if (is_defined && (lane.vector != vector || lane.index != i))
            return false;
    }
    return true;
}

/* A vector or a constant that has these lanes already, or null. */
static Node *as_existing(Program *program, const Lanes *lanes, Node *type)
{
    Node *scalars[MOST_LANES];
    uint32_t constant_count = 0;
    for (uint32_t i = 0; i < lanes->count; i++) {
        Node *vector = lanes->items[i].vector;
        if (vector && vector->type == type && are_whole_vector(lanes, 0, vector))
            return vector;
        scalars[i] = lanes->items[i].scalar;
        constant_count += is_constant_lane(lanes->items[i]);
    }
    return constant_count == lanes->count ? constant_composite(program, type, scalars, lanes->count) : NULL;
}

/* Null unless the lanes come from at most two vectors. */
static Node *as_shuffle(Rebuilder *r, const Lanes *lanes, const Node *draft)
{
    Node *sources[2] = {NULL, NULL};
    uint32_t picks[MOST_LANES] = {0};

    for (uint32_t i = 0; i < lanes->count; i++) {
        Lane lane = lanes->items[i];
        if (!lane.vector && lane.scalar)
            return NULL;
        if (!lane.vector)
            continue;

        bool is_second = sources[0] && sources[0] != lane.vector;
        if (is_second && sources[1] && sources[1] != lane.vector)
            return NULL;
        sources[is_second] = lane.vector;
        picks[i] = is_second ? length_of(sources[0]) + lane.index : lane.index;
    }
    if (!sources[0])
        return NULL;

    Node *shuffle = node_new(r->program, SpvOpVectorShuffle, draft->type, 2 + lanes->count);
    shuffle->flags = draft->flags;
    shuffle->operands[0].node = sources[0];
    shuffle->operands[1].node = sources[1] ? sources[1] : sources[0];
    for (uint32_t i = 0; i < lanes->count; i++)
        node_set_literal(shuffle, 2 + i, picks[i]);
    return build_as_is(r, shuffle);
}

/* Null unless each lane is available as a scalar, or as a part of a whole vector. With `needs_whole_vectors`, a scalar
 * that was extracted from a vector does not count. */
static Node *as_constructor(Rebuilder *r, const Lanes *lanes, const Node *draft, bool needs_whole_vectors)
{
    Node *parts[MOST_LANES];
    uint32_t count = 0;

    for (uint32_t i = 0; i < lanes->count; count++) {
        Lane lane = lanes->items[i];
        bool is_extracted = lane.vector && !is_constant_lane(lane);
        if (lane.index == 0 && are_whole_vector(lanes, i, lane.vector))
            parts[count] = lane.vector;
        else if (lane.scalar && !(needs_whole_vectors && is_extracted))
            parts[count] = lane.scalar;
        else
            return NULL;
        i += MAX(length_of(parts[count]), 1);
    }
    return build_as_is(r, draft_new(r, SpvOpCompositeConstruct, draft->type, draft->flags, parts, count));
}

static Node *simplify_vector(Rebuilder *r, Node *draft)
{
    Lanes lanes = {.count = length_of(draft)};
    uint32_t moved_count = 0;
    for (uint32_t i = 0; i < lanes.count; i++) {
        lanes.items[i] = trace(r->program, draft, i);
        moved_count += lanes.items[i].vector != node_operand(draft, draft->opcode == SpvOpCompositeInsert);
    }

    Node *simpler = as_existing(r->program, &lanes, draft->type);
    if (simpler)
        return simpler;

    /* Nothing is shorter than one insert of a scalar that comes from no vector. */
    if (draft->opcode == SpvOpCompositeInsert && moved_count == 1 && !lanes.items[node_literal(draft, 2)].vector)
        return NULL;

    /* A constructor is the shorter, but a shuffle needs no extracts. */
    simpler = as_constructor(r, &lanes, draft, true);
    if (!simpler)
        simpler = as_shuffle(r, &lanes, draft);
    return simpler ? simpler : as_constructor(r, &lanes, draft, false);
}

/* Extracts */

static bool lists_its_parts(const Node *composite)
{
    uint32_t opcode = plain_opcode(composite);
    bool is_list = opcode == SpvOpCompositeConstruct || opcode == SpvOpSpecConstantComposite;
    return is_list && length_of(composite) && composite->count == length_of(composite);
}

/* A part of a struct, an array or a matrix, if it is known; otherwise null. `*composite` may be moved back past inserts
 * of other parts. */
static Node *known_part(Program *program, Node **composite, uint32_t index)
{
    for (unsigned steps = 0; steps < MOST_STEPS && plain_opcode(*composite) == SpvOpCompositeInsert; steps++) {
        if (node_literal(*composite, 2) == index)
            return (*composite)->count == 3 ? operand_now(*composite, 0) : NULL;
        *composite = operand_now(*composite, 1);
    }

    if ((*composite)->opcode == SpvOpUndef)
        return constant_undefined(program, ir_part_type((*composite)->type, index));
    if (node_is_constant(*composite))
        return constant_part(program, *composite, index);
    return lists_its_parts(*composite) ? operand_now(*composite, index) : NULL;
}

static Node *extract_lane(Rebuilder *r, Node *draft)
{
    Lane lane = trace(r->program, node_operand(draft, 0), node_literal(draft, 1));
    if (lane.scalar)
        return lane.scalar;
    if (!lane.vector)
        return constant_undefined(r->program, draft->type);

    draft->operands[0].node = lane.vector;
    node_set_literal(draft, 1, lane.index);
    return NULL;
}

static Node *simplify_extract(Rebuilder *r, Node *draft)
{
    Node *composite = node_operand(draft, 0);
    if (node_literal(draft, 1) >= length_of(composite))
        return NULL;
    if (ir_is_vector(composite->type))
        return extract_lane(r, draft);

    Node *part = known_part(r->program, &draft->operands[0].node, node_literal(draft, 1));
    if (!part || draft->count == 2)
        return part;

    Node *rest = node_new(r->program, SpvOpCompositeExtract, draft->type, draft->count - 1U);
    rest->flags = draft->flags;
    rest->operands[0].node = part;
    for (uint32_t i = 1; i < rest->count; i++)
        node_set_literal(rest, i, node_literal(draft, i + 1));
    return build_value(r, rest);
}

/* Structs, arrays and matrices */

/* The value that a constructor only puts together again from its extracted parts, or null. */
static Node *reassembled(const Node *draft)
{
    Node *whole = NULL;
    for (uint32_t i = 0; i < draft->count; i++) {
        const Node *part = node_operand(draft, i);
        if (plain_opcode(part) != SpvOpCompositeExtract || part->count != 2 || node_literal(part, 1) != i)
            return NULL;
        if (whole && whole != operand_now(part, 0))
            return NULL;
        whole = operand_now(part, 0);
    }
    return whole && whole->type == draft->type ? whole : NULL;
}

static Node *simplify_constructor(Rebuilder *r, const Node *draft)
{
    if (!lists_its_parts(draft))
        return NULL;

    for (uint32_t i = 0; i < draft->count; i++)
        if (!node_is_constant(node_operand(draft, i)))
            return reassembled(draft);

    Node **parts = arena_take(r->scratch, draft->count * sizeof(Node *));
    for (uint32_t i = 0; i < draft->count; i++)
        parts[i] = node_operand(draft, i);
    return constant_composite(r->program, draft->type, parts, draft->count);
}

/* A matrix all of whose columns are known becomes a constructor. */
static Node *simplify_column_insert(Rebuilder *r, Node *draft)
{
    if (draft->type->opcode != SpvOpTypeMatrix || draft->count != 3)
        return NULL;

    Node *columns[MOST_LANES];
    for (uint32_t i = 0; i < length_of(draft); i++) {
        Node *matrix = draft;
        columns[i] = known_part(r->program, &matrix, i);
        if (!columns[i])
            return NULL;
    }
    return build_value(r, draft_new(r, SpvOpCompositeConstruct, draft->type, draft->flags, columns, length_of(draft)));
}

static Node *simplify_dynamic(Rebuilder *r, const Node *draft)
{
    Node *vector = node_operand(draft, 0);
    const Node *index = node_operand(draft, draft->count - 1U);
    if (!constant_is_index(index, vector->type))
        return NULL;
    if (draft->opcode == SpvOpVectorExtractDynamic)
        return build_extract(r, vector, (uint32_t)constant_bits(index, 0));

    Node *insert = DRAFT(r, SpvOpCompositeInsert, draft->type, draft->flags, node_operand(draft, 1), vector, NULL);
    node_set_literal(insert, 2, (uint32_t)constant_bits(index, 0));
    return build_value(r, insert);
}

Node *simplify_composite(Rebuilder *r, Node *draft)
{
    if (draft->opcode == SpvOpCompositeExtract)
        return simplify_extract(r, draft);
    if (draft->opcode == SpvOpVectorExtractDynamic || draft->opcode == SpvOpVectorInsertDynamic)
        return simplify_dynamic(r, draft);
    if (ir_is_vector(draft->type))
        return simplify_vector(r, draft);
    return draft->opcode == SpvOpCompositeInsert ? simplify_column_insert(r, draft) : simplify_constructor(r, draft);
}
