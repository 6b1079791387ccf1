/* Types, and their layout by OpenGL 4.6 section 7.6.2.2 and GL_EXT_scalar_block_layout. */
#include "fixture.h"
#include "tree/layout.h"

static Types types;
static Names names;

static void start(void)
{
    names.arena = test_arena();
    types_init(&types, test_arena());
}

static const Type *array(const Type *element, uint32_t length)
{
    return type_array(&types, element, length, NULL);
}

/* struct Pair { first a; second b; } */
static const Type *pair(const Type *first, const Type *second)
{
    Member members[] = {{.name = name_intern(&names, "a", 1), .type = first},
                        {.name = name_intern(&names, "b", 1), .type = second}};
    Structure structure = {.name = name_intern(&names, "Pair", 4),
                           .members = arena_copy(test_arena(), members, sizeof members),
                           .member_count = 2};
    return type_struct(&types, arena_copy(test_arena(), &structure, sizeof structure));
}

static const char *spelling(const Type *type)
{
    Text text = {.arena = test_arena()};
    type_spell(&text, type);
    return text_string(&text);
}

START_TEST(types_are_interned_but_for_structs)
{
    start();
    const Type *vector = type_vector(&types, SCALAR_HALF, 3), *matrix = type_numeric(&types, SCALAR_HALF, 3, 2);
    ck_assert_ptr_eq(matrix->element, vector);
    ck_assert_ptr_eq(type_with_scalar(&types, type_vector(&types, SCALAR_INT, 3), SCALAR_HALF), vector);
    ck_assert_ptr_eq(array(array(vector, 2), 3), array(array(vector, 2), 3));
    ck_assert_ptr_ne(array(array(vector, 2), 3), array(array(vector, 3), 2));
    ck_assert_ptr_ne(pair(vector, matrix), pair(vector, matrix));
}

START_TEST(a_type_sums_up_what_it_holds)
{
    start();
    const Type *half = type_scalar(&types, SCALAR_HALF);
    const Type *type = array(pair(array(half, 3), type_numeric(&types, SCALAR_FLOAT, 2, 2)), 5);
    ck_assert_uint_eq(type->components, 35);
    ck_assert_uint_eq(type->holds, HOLDS_ARRAY | HOLDS_STRUCT | HOLDS_MATRIX | 1 << SCALAR_HALF | 1 << SCALAR_FLOAT);
    ck_assert_int_eq(type_find_member(type->element, name_intern(&names, "b", 1)), 1);
    ck_assert_int_eq(type_find_member(type->element, name_intern(&names, "c", 1)), -1);
    ck_assert(type_is_error(pair(half, types.error)) && !type_is_error(type));
}

START_TEST(types_are_spelt_as_in_glsl)
{
    start();
    ck_assert_str_eq(spelling(type_numeric(&types, SCALAR_HALF, 3, 2)), "f16mat2x3");
    ck_assert_str_eq(spelling(type_numeric(&types, SCALAR_DOUBLE, 4, 4)), "dmat4");
    ck_assert_str_eq(spelling(array(array(type_vector(&types, SCALAR_UINT8, 2), 3), 0)), "u8vec2[][3]");
    ck_assert_str_eq(spelling(type_image(&types, SCALAR_INT, IMAGE_COMBINED | IMAGE_2D | IMAGE_MS | IMAGE_ARRAY)),
                     "isampler2DMSArray");
}

static void expect_extent(const Type *type, Packing packing, bool is_row_major, uint64_t size, uint32_t alignment)
{
    Extent extent = layout_extent(type, (Layout){.packing = (uint8_t)packing, .is_row_major = is_row_major});
    ck_assert_msg(extent.size == size && extent.alignment == alignment, "%s, packing %d: size %u, alignment %u",
                  spelling(type), packing, (unsigned)extent.size, extent.alignment);
}

START_TEST(each_packing_has_its_sizes_and_alignments)
{
    start();
    const Type *half = type_scalar(&types, SCALAR_HALF), *vec3 = type_vector(&types, SCALAR_FLOAT, 3);
    const struct {
        const Type *type;
        bool is_row_major;
        uint32_t extents[3][2]; /* std140, std430, scalar */
    } rows[] = {
        {type_scalar(&types, SCALAR_BOOL), false, {{4, 4}, {4, 4}, {4, 4}}},
        {vec3, false, {{12, 16}, {12, 16}, {12, 4}}},
        {type_vector(&types, SCALAR_HALF, 3), false, {{6, 8}, {6, 8}, {6, 2}}},
        {type_vector(&types, SCALAR_DOUBLE, 3), false, {{24, 32}, {24, 32}, {24, 8}}},
        {array(half, 3), false, {{48, 16}, {6, 2}, {6, 2}}},
        {array(array(vec3, 2), 3), false, {{96, 16}, {96, 16}, {72, 4}}},
        {type_numeric(&types, SCALAR_FLOAT, 3, 2), false, {{32, 16}, {32, 16}, {24, 4}}},
        {type_numeric(&types, SCALAR_FLOAT, 3, 2), true, {{48, 16}, {24, 8}, {24, 4}}},
        {type_numeric(&types, SCALAR_HALF, 2, 2), false, {{32, 16}, {8, 4}, {8, 2}}},
        {pair(half, half), false, {{16, 16}, {4, 2}, {4, 2}}},
        {pair(half, vec3), false, {{32, 16}, {32, 16}, {16, 4}}},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        for (unsigned k = 0; k < 3; k++)
            expect_extent(rows[i].type, (Packing)(PACKING_STD140 + k), rows[i].is_row_major, rows[i].extents[k][0],
                          rows[i].extents[k][1]);
}

START_TEST(a_scalar_fills_the_gap_after_three_components)
{
    start();
    uint64_t end = 4;
    Layout layout = {.packing = PACKING_STD140};
    ck_assert_uint_eq(layout_place_member(type_vector(&types, SCALAR_FLOAT, 3), layout, &end), 16);
    ck_assert_uint_eq(layout_place_member(type_scalar(&types, SCALAR_FLOAT), layout, &end), 28);
    ck_assert_uint_eq(end, 32);
}

START_TEST(locations_are_counted)
{
    start();
    const Type *wide = type_vector(&types, SCALAR_DOUBLE, 3);
    ck_assert_uint_eq(layout_location_count(wide, true), 2);
    ck_assert_uint_eq(layout_location_count(wide, false), 1);
    ck_assert_uint_eq(layout_location_count(array(pair(wide, type_numeric(&types, SCALAR_FLOAT, 2, 3)), 4), true), 20);
}

int main(void)
{
    return RUN_TESTS("types", types_are_interned_but_for_structs, a_type_sums_up_what_it_holds,
                     types_are_spelt_as_in_glsl, each_packing_has_its_sizes_and_alignments,
                     a_scalar_fills_the_gap_after_three_components, locations_are_counted);
}
