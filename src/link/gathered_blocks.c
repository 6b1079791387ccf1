/* Under -R, a program has one block of plain uniforms, and one of counters for each binding. The checker has gathered
 * each stage's own into such blocks. Here those of one name are merged, so that one buffer serves all the stages.
 *
 * Members are placed in the order of the stages. A stage keeps its own members first, since its code refers to them by
 * position, and then gets the others'. */
#include "base/limits.h"
#include "link/stages.h"
#include "tree/layout.h"

/* One of the program's blocks. */
typedef struct {
    VECTOR(Member) members;
    Map positions; /* of each member, from 1, by its name's index in the Merger's set */
    uint64_t end;  /* the offset just past all the members */
} MergedBlock;

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    Names names; /* one set for all the stages */
    Map blocks;  /* the MergedBlocks, by their names' indices */
} Merger;

static uint32_t shared_index(Merger *merger, const Name *name)
{
    return name_intern(&merger->names, name->text, name->length)->index;
}

static MergedBlock *merged_block(Merger *merger, const Type *block)
{
    MapValue *slot = map_slot(merger->arena, &merger->blocks, shared_index(merger, block->structure->name));
    if (!slot->pointer)
        slot->pointer = ARENA_NEW(merger->arena, MergedBlock);
    return slot->pointer;
}

/* Placing the members */

static uint64_t end_of(const Member *member)
{
    return member->offset + layout_extent(member->type, layout_of(&member->qualifiers)).size;
}

static bool overlaps_any(const MergedBlock *merged, const Member *member)
{
    for (uint32_t i = 0; member->offset < merged->end && i < merged->members.count; i++)
        if (member->offset < end_of(&merged->members.items[i]) && merged->members.items[i].offset < end_of(member))
            return true;
    return false;
}

/* The first stage's members, and any that names its offset, stay where the checker has put them. */
static void place_new_member(Merger *merger, MergedBlock *merged, Member *member, bool is_of_first_stage)
{
    if (!is_of_first_stage && !layout_find(member->qualifiers.layout, LAYOUT_OFFSET)) {
        uint64_t end = merged->end;
        member->offset = (uint32_t)layout_place_member(member->type, layout_of(&member->qualifiers), &end);
        enforce_limit(merger->diagnostics, member->at, end, UINT32_MAX, "bytes in a block");
    } else if (!is_of_first_stage && overlaps_any(merged, member)) {
        report_error(merger->diagnostics, member->at, "'%N' overlaps a uniform of another stage", member->name);
    }

    merged->end = MAX(merged->end, end_of(member));
    VECTOR_PUSH(merger->arena, merged->members, *member);
}

static void match_earlier_member(Merger *merger, const Member *earlier, Member *member)
{
    bool has_other_order = layout_of(&earlier->qualifiers).is_row_major != layout_of(&member->qualifiers).is_row_major;
    bool has_other_offset = layout_find(member->qualifiers.layout, LAYOUT_OFFSET) && member->offset != earlier->offset;
    if (!stages_types_match(earlier->type, member->type) || has_other_order || has_other_offset) {
        report_error(merger->diagnostics, member->at, "'%N' has another type or layout in another stage", member->name);
        report_note(merger->diagnostics, earlier->at, "the other declaration");
    }
    member->offset = earlier->offset;
}

static void place_members(Merger *merger, const Type *block)
{
    MergedBlock *merged = merged_block(merger, block);
    bool is_first_stage = merged->members.count == 0;

    for (uint32_t i = 0; i < block->length; i++) {
        Member *member = &block->structure->members[i];
        MapValue *position = map_slot(merger->arena, &merged->positions, shared_index(merger, member->name));
        if (position->number) {
            match_earlier_member(merger, &merged->members.items[position->number - 1], member);
        } else {
            position->number = merged->members.count + 1;
            place_new_member(merger, merged, member, is_first_stage);
        }
    }
}

/* Giving each stage the others' members */

static const Type *import_type(Unit *unit, const Type *type);

static const Type *import_struct(Unit *unit, const Type *type)
{
    Structure *structure = ARENA_NEW(unit->arena, Structure);
    *structure = (Structure){.name = type->structure->name, .member_count = type->length, .at = type->structure->at};
    structure->members = arena_copy(unit->arena, type->structure->members, type->length * sizeof(Member));

    for (uint32_t i = 0; i < type->length; i++)
        structure->members[i].type = import_type(unit, structure->members[i].type);
    return type_struct(&unit->types, structure);
}

/* This unit's own form of another's type. No code uses it, so it need only take the same room. */
static const Type *import_type(Unit *unit, const Type *type)
{
    switch (type->kind) {
    case TYPE_ARRAY:
        return type_array(&unit->types, import_type(unit, type->element), type->length, NULL);
    case TYPE_STRUCT:
        return import_struct(unit, type);
    case TYPE_LONG_VECTOR:
        return type_long_vector(&unit->types, OPAQUE_LONG_VECTOR, (ScalarId)type->scalar, type->length, NULL);
    default:
        break;
    }

    if (type_is_basic(type))
        return type_numeric(&unit->types, (ScalarId)type->scalar, type->rows, type->columns);

    /* A counter or a buffer reference. */
    return type_vector(&unit->types, SCALAR_UINT, type->kind == TYPE_REFERENCE ? 2 : 1);
}

static void complete_block(Merger *merger, Unit *unit, Type *block)
{
    const MergedBlock *merged = merged_block(merger, block);
    Structure *structure = block->structure;
    Member *members = ARENA_ARRAY(merger->arena, Member, merged->members.count);
    bool *is_own = ARENA_ARRAY(merger->arena, bool, merged->members.count);

    for (uint32_t i = 0; i < structure->member_count; i++) {
        members[i] = structure->members[i];
        is_own[map_get(&merged->positions, shared_index(merger, members[i].name)).number - 1] = true;
    }

    for (uint32_t i = 0; i < merged->members.count; i++) {
        if (is_own[i])
            continue;

        Member *member = &members[structure->member_count++];
        *member = merged->members.items[i];
        member->type = import_type(unit, member->type);
        member->is_used = false;
    }

    structure->members = members;
    type_summarize(&unit->types, block);
}

void stages_merge_gathered_blocks(Unit *const *units, uint32_t count)
{
    Arena *arena = units[0]->arena;
    Merger merger = {.arena = arena, .diagnostics = units[0]->language->diagnostics, .names.arena = arena};

    for (uint32_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < units[i]->globals.count; k++)
            if (type_is_gathered_block(units[i]->globals.items[k]->type))
                place_members(&merger, units[i]->globals.items[k]->type);

    for (uint32_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < units[i]->globals.count; k++)
            if (type_is_gathered_block(units[i]->globals.items[k]->type))
                complete_block(&merger, units[i], (Type *)units[i]->globals.items[k]->type);
}
