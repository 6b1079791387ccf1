/* The active interface of a program, in the lines of glslang's -q. Something is active if reachable code names it, and
 * is listed piece by piece as OpenGL would (OpenGL 4.6, section 7.3.1.1). */
#include "base/limits.h"
#include "link/link.h"
#include "tree/layout.h"

#include <stdio.h>

enum { LIMIT_LISTED = 1 << 20 }; /* pieces, each counted as often as it is named */
enum { OPAQUE_STRIDE = 4 };

typedef enum {
    LIST_UNIFORMS,
    LIST_UNIFORM_BLOCKS,
    LIST_BUFFER_VARIABLES,
    LIST_BUFFER_BLOCKS,
    LIST_INPUTS,
    LIST_OUTPUTS,
    LIST_COUNT
} ListId;

typedef struct {
    const Name *name;
    int64_t offset, size, index, binding; /* -1 for none */
    uint32_t type, stages, member_count;
    uint64_t stride, outer_stride;
} Line;

typedef struct {
    Arena *arena;
    const Unit *unit;
    uint32_t style;
    bool lists_inputs, lists_outputs;
    VECTOR(Line) lists[LIST_COUNT];
    Names names;
    Map positions; /* by list and name, plus 1 */
    Text name;     /* of the piece in hand */
    Exprs pending;
    uint32_t piece_count;
} Lister;

/* A part of a variable. */
typedef struct {
    ListId list;
    const Type *type;
    Layout layout;
    Line line;
    bool is_outermost_in_buffer;
    const Expr *const *step, *const *end; /* the accesses that narrow it further */
} Piece;

static Line *add_line(Lister *lister, ListId id, Line line)
{
    enforce_limit(lister->unit->language->diagnostics, 0, ++lister->piece_count, LIMIT_LISTED, "variables to list");
    line.name = name_intern(&lister->names, text_string(&lister->name), lister->name.bytes.count);
    uint64_t *position = &map_slot(lister->arena, &lister->positions, map_pair(id, line.name->index))->number;
    if (!*position) {
        VECTOR_PUSH(lister->arena, lister->lists[id], line);
        *position = lister->lists[id].count;
    }
    Line *kept = &lister->lists[id].items[*position - 1];
    kept->stages |= line.stages;
    kept->size = MAX(kept->size, line.size);
    return kept;
}

static uint64_t stride_of(const Piece *piece)
{
    if (piece->list >= LIST_INPUTS)
        return 0;
    return piece->type->element->kind == TYPE_IMAGE ? OPAQUE_STRIDE : layout_extent(piece->type, piece->layout).stride;
}

static bool has_constant_index(const Piece *piece)
{
    return piece->step < piece->end && expr_is_constant((*piece->step)->operands[1]);
}

static uint32_t constant_index(const Piece *piece)
{
    return (uint32_t)(*piece->step)->operands[1]->values[0].integer;
}

static void list_piece(Lister *lister, Piece piece);

/* An array of a basic type is one line, and only as long as its use. */
static void list_basic(Lister *lister, Piece piece)
{
    piece.line.type = link_gl_type(type_without_arrays(piece.type));
    if (piece.type->kind == TYPE_ARRAY) {
        piece.line.size = has_constant_index(&piece) ? constant_index(&piece) + 1 : piece.type->length;
        piece.line.stride = stride_of(&piece);
        piece.line.outer_stride = piece.line.outer_stride ? piece.line.outer_stride : piece.line.stride;
        if (lister->style & LISTS_ARRAY_SUFFIXES)
            text_add(&lister->name, "[0]");
    }
    add_line(lister, piece.list, piece.line);
}

/* Unless it is strict, glslang leaves a subscript within a block out of both the name and the offset. */
static void list_elements(Lister *lister, Piece piece)
{
    bool is_strict = lister->style & LISTS_STRICT_ARRAYS, is_indexed = piece.step < piece.end;
    bool is_skipped = !is_strict && is_indexed && piece.line.offset >= 0;
    bool is_first_only = is_skipped || (is_strict && piece.is_outermost_in_buffer);
    uint32_t first = !is_first_only && has_constant_index(&piece) ? constant_index(&piece) : 0;
    uint32_t count = is_first_only || has_constant_index(&piece) ? 1 : MAX(piece.type->length, 1);
    uint32_t length = lister->name.bytes.count;
    uint64_t stride = stride_of(&piece);
    Piece element = piece;
    element.type = piece.type->element;
    element.step += is_indexed;
    element.is_outermost_in_buffer = false;
    element.line.outer_stride = piece.line.outer_stride ? piece.line.outer_stride : stride;
    for (uint32_t i = first; i < first + count; i++) {
        lister->name.bytes.count = length;
        if (!is_skipped)
            text_format(&lister->name, "[%u]", i);
        element.line.offset = piece.line.offset < 0 ? -1 : piece.line.offset + (int64_t)(i * stride);
        list_piece(lister, element);
    }
}

static void list_members(Lister *lister, Piece piece)
{
    const Structure *structure = piece.type->structure;
    bool is_picked = piece.step < piece.end, has_offsets = piece.line.offset >= 0 && piece.list < LIST_INPUTS;
    uint32_t length = lister->name.bytes.count;
    uint32_t first = is_picked && structure->is_block ? (*piece.step)->member : 0;
    uint32_t count = is_picked ? (*piece.step)->member + 1 : structure->member_count;
    uint64_t end = 0;
    for (uint32_t i = first; i < count; i++) {
        const Member *member = &structure->members[i];
        Piece part = piece;
        part.type = member->type;
        part.step += is_picked;
        part.is_outermost_in_buffer = structure->is_block && structure->qualifiers.storage == STORAGE_BUFFER;
        part.layout = structure->is_block ? layout_of(&member->qualifiers) : piece.layout;
        if (has_offsets)
            part.line.offset +=
                (int64_t)(structure->is_block ? member->offset : layout_place_member(part.type, part.layout, &end));
        if ((is_picked && i + 1 < count) || member->lifted)
            continue;
        lister->name.bytes.count = length;
        text_format(&lister->name, length ? ".%N" : "%N", member->name);
        list_piece(lister, part);
    }
}

static void list_piece(Lister *lister, Piece piece)
{
    if (piece.type->kind == TYPE_STRUCT)
        list_members(lister, piece);
    else if (piece.type->kind == TYPE_ARRAY && type_is_aggregate(piece.type->element))
        list_elements(lister, piece);
    else
        list_basic(lister, piece);
}

static uint32_t count_pieces(const Type *type, bool is_first_only)
{
    const Type *element = type_without_arrays(type);
    uint32_t count = element->kind != TYPE_STRUCT;
    for (uint32_t i = 0; element->kind == TYPE_STRUCT && i < element->length; i++)
        count += count_pieces(type_part(element, i), is_first_only && type_is_block(element));
    return element->kind == TYPE_STRUCT && !is_first_only ? count * type_element_count(type) : count;
}

/* An unsized array counts as one element. */
static int64_t block_size(const Structure *block)
{
    const Member *last = &block->members[block->member_count - 1];
    Extent extent = layout_extent(last->type, layout_of(&last->qualifiers));
    return (int64_t)(last->offset + (type_is_unsized(last->type) ? extent.stride : extent.size));
}

/* Each element of an array of blocks has a line. Returns the first one's position, and whether it is new. */
static int64_t add_block(Lister *lister, const Symbol *variable, ListId id, Line line, bool *is_new)
{
    const Type *block = type_without_arrays(variable->type);
    uint32_t known = lister->lists[id].count;
    int64_t first = 0;
    line.type = UINT32_MAX;
    line.size = block_size(block->structure);
    for (uint32_t i = 0; i < type_element_count(variable->type); i++) {
        lister->name.bytes.count = 0;
        text_format(&lister->name, variable->type == block ? "%N" : "%N[%u]", block->structure->name, i);
        line.index = lister->lists[id].count;
        Line *kept = add_line(lister, id, line);
        if (!kept->member_count)
            kept->member_count = count_pieces(block, variable->qualifiers.storage == STORAGE_BUFFER &&
                                                         lister->style & LISTS_STRICT_ARRAYS);
        first = i ? first : kept->index;
    }
    *is_new = lister->lists[id].count > known;
    return first;
}

/* Members are named after their block, unless that has no instance name. */
static void start_name(Lister *lister, const Symbol *variable)
{
    const Type *type = type_without_arrays(variable->type);
    lister->name.bytes.count = 0;
    if (variable->name)
        text_format(&lister->name, "%N", type_is_block(type) ? type->structure->name : variable->name);
}

static void list_resource(Lister *lister, const Symbol *variable, Piece piece)
{
    const LayoutItem *binding = layout_find(variable->qualifiers.layout, LAYOUT_BINDING);
    piece.line.binding = binding ? (int64_t)binding->value : -1;
    piece.line.offset = piece.line.index = -1;
    if (type_is_block(type_without_arrays(piece.type))) {
        bool is_apart = lister->style & LISTS_BUFFERS_APART && variable->qualifiers.storage == STORAGE_BUFFER, is_new;
        piece.list = is_apart ? LIST_BUFFER_VARIABLES : LIST_UNIFORMS;
        piece.line.index = add_block(lister, variable, piece.list + 1, piece.line, &is_new);
        piece.line.offset = 0;
        piece.line.binding = -1;
        for (; piece.type->kind == TYPE_ARRAY; piece.type = piece.type->element)
            piece.step += piece.step < piece.end;
        if (is_new && lister->style & LISTS_ALL_MEMBERS) {
            Piece whole = piece;
            whole.step = whole.end;
            whole.line.stages = 0;
            start_name(lister, variable);
            list_piece(lister, whole);
        }
    }
    start_name(lister, variable);
    list_piece(lister, piece);
}

/* A stage variable is active as a whole. */
static void list_stage_variable(Lister *lister, const Symbol *variable, Piece piece)
{
    piece.list = variable->qualifiers.storage == STORAGE_IN ? LIST_INPUTS : LIST_OUTPUTS;
    piece.step = piece.end;
    start_name(lister, variable);
    if (lister->style & LISTS_STAGE_MEMBERS) {
        piece.type = type_is_block(type_without_arrays(piece.type)) ? type_without_arrays(piece.type) : piece.type;
        list_piece(lister, piece);
        return;
    }
    lister->name.bytes.count = 0;
    text_format(&lister->name, "%N", variable->name ? variable->name : piece.type->structure->name);
    piece.line.type = link_gl_type(type_without_arrays(piece.type));
    piece.line.size = piece.type->kind == TYPE_ARRAY ? piece.type->length : 1;
    add_line(lister, piece.list, piece.line);
}

static bool is_narrowing(const Expr *expr)
{
    return (expr->kind == EXPR_INDEX || expr->kind == EXPR_MEMBER) && type_is_aggregate(expr->operands[0]->type);
}

/* Lists what a run of accesses names, if it starts at a variable, and leaves its subscripts pending. */
static void visit(Lister *lister, const Expr *expr)
{
    const Expr *steps[LIMIT_TYPE_DEPTH + 1], **end = steps + COUNT_OF(steps), **step = end;
    for (; is_narrowing(expr) && step > steps; expr = expr->operands[0]) {
        *--step = expr;
        if (expr->kind == EXPR_INDEX)
            VECTOR_PUSH(lister->arena, lister->pending, expr->operands[1]);
    }
    for (uint32_t i = expr->count; i--;)
        VECTOR_PUSH(lister->arena, lister->pending, expr->operands[i]);
    if (expr->kind != EXPR_VARIABLE || expr->symbol->is_parameter)
        return;
    const Symbol *variable = expr->symbol;
    unsigned storage = variable->qualifiers.storage;
    Line line = {.size = 1, .binding = -1, .stages = 1U << lister->unit->language->stage};
    Piece piece = {LIST_UNIFORMS, variable->type, {PACKING_STD430, false}, line, false, step, end};
    if (storage_is(storage, STORAGES_UNIFORM | STORAGES_BUFFER))
        list_resource(lister, variable, piece);
    else if ((storage == STORAGE_IN && lister->lists_inputs) || (storage == STORAGE_OUT && lister->lists_outputs))
        list_stage_variable(lister, variable, piece);
}

/* Lines come in the order of the source, which is not expr_walk's. */
static bool visit_all(void *context, Expr *expr)
{
    Lister *lister = context;
    visit(lister, expr);
    while (lister->pending.count)
        visit(lister, lister->pending.items[--lister->pending.count]);
    return false;
}

static void visit_function(void *lister, const Function *function)
{
    stmt_walk_exprs(function->body, visit_all, lister);
}

static void print_line(Text *text, const Line *line)
{
    char type[12];
    snprintf(type, sizeof type, "%x", line->type);
    text_format(text, "%N: offset %D, type %s, size %D, index %D, binding %D, stages %u", line->name, line->offset,
                type, line->size, line->index, line->binding, line->stages);
    if (line->member_count)
        text_format(text, ", numMembers %u", line->member_count);
    if (line->stride)
        text_format(text, ", arrayStride %D", (int64_t)line->stride);
    if (line->outer_stride)
        text_format(text, ", topLevelArrayStride %D", (int64_t)line->outer_stride);
    text_add(text, "\n");
}

static void print_local_size(Text *text, const Unit *unit)
{
    uint32_t length = text->bytes.count;
    for (int axis = 0; unit->language->stage == STAGE_COMPUTE && axis < 3; axis++) {
        uint32_t size = layout_value_or(unit->inputs, (LayoutId)(LAYOUT_LOCAL_SIZE_X + axis), 1);
        if (size > 1)
            text_format(text, "Local size %c: %u\n", 'X' + axis, size);
    }
    text_add(text, text->bytes.count > length ? "\n" : "");
}

void link_list_interface(Text *text, Unit *const *units, uint32_t count, uint32_t style)
{
    static const char titles[][16] = {"Uniform",      "Uniform block",  "Buffer variable",
                                      "Buffer block", "Pipeline input", "Pipeline output"};
    Lister lister = {.arena = text->arena, .style = style, .names.arena = text->arena, .name.arena = text->arena};
    for (uint32_t i = 0; i < count; i++) {
        lister.unit = units[i];
        lister.lists_inputs = style & LISTS_ANY_STAGE ? i == 0 : units[i]->language->stage == STAGE_VERTEX;
        lister.lists_outputs = style & LISTS_ANY_STAGE ? i == count - 1 : units[i]->language->stage == STAGE_FRAGMENT;
        link_each_function(units[i], visit_function, &lister);
    }
    for (ListId id = 0; id < LIST_COUNT; id++) {
        text_format(text, "%s reflection:\n", titles[id]);
        for (uint32_t i = 0; i < lister.lists[id].count; i++)
            print_line(text, &lister.lists[id].items[i]);
        text_add(text, "\n");
    }
    for (uint32_t i = 0; i < count; i++)
        print_local_size(text, units[i]);
    text_string(text);
}
