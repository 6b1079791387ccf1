/* From a module's variables to resources, with a map of the scalars in each. */
#include "regress/plan.h"

/* An array with no length fills SPARE_BYTES, and one of descriptors has UNSIZED_DESCRIPTORS. */
enum { SPARE_BYTES = 32 << 10, UNSIZED_DESCRIPTORS = 16, MOST_BYTES = 32 << 20, DEEPEST_TYPE = 256 };

/* The least that Vulkan devices offer for uniform blocks is 16 KiB; the usual is this. */
enum { MOST_UNIFORM_BYTES = 64 << 10, MOST_PUSH_BYTES = 256 };

typedef struct {
    Plan *plan;
    const Listing *listing;
    size_t index; /* of the resource */
} Mapper;

/* A value in a block. */
typedef struct {
    const Instruction *type;
    uint64_t offset;
    uint32_t matrix_stride;
    bool is_row_major;
    int depth;
} Spot;

static Spot member_spot(const Listing *listing, Spot whole, int i)
{
    return (Spot){operand_of(listing, whole.type, (size_t)i), whole.offset + decoration_number(whole.type, i, "Offset"),
                  decoration_number(whole.type, i, "MatrixStride"), decoration_of(whole.type, i, "RowMajor") != NULL,
                  whole.depth + 1};
}

/* At least the offset of its end. The last member of a struct lies last, unless offsets say otherwise. */
static uint64_t end_of(const Listing *listing, Spot spot)
{
    const Instruction *type = spot.type, *part = operand_of(listing, type, 0);
    if (spot.depth > DEEPEST_TYPE || spot.offset > MOST_BYTES)
        return UINT32_MAX;
    if (is_array(type)) {
        uint64_t stride = decoration_number(type, WHOLE, "ArrayStride"), length = array_length(listing, type);
        return spot.offset + (length ? stride * length : stride * (stride ? SPARE_BYTES / stride + 4 : 0));
    }
    if (is_op(type, "OpTypeMatrix"))
        return spot.offset + (uint64_t)spot.matrix_stride * operand_number(spot.is_row_major ? part : type, 1);
    if (is_op(type, "OpTypeVector"))
        return spot.offset + (uint64_t)elements[element_of_type(part)].size * operand_number(type, 1);
    if (!is_op(type, "OpTypeStruct"))
        return spot.offset + (is_op(type, "OpTypePointer") ? sizeof(uint64_t) : elements[element_of_type(type)].size);
    Spot last = {.type = NULL};
    for (int i = 0; i < (int)type->operands.count; i++)
        if (member_spot(listing, spot, i).offset >= last.offset)
            last = member_spot(listing, spot, i);
    return last.type ? end_of(listing, last) : spot.offset;
}

static bool add_resource(Plan *plan, Resource resource, Layout layout)
{
    if (plan->count == MOST_RESOURCES || resource.set >= MOST_SETS)
        plan->obstacle = "it has too many resources or sets";
    else if (resource.size > MOST_BYTES - plan->size)
        plan->obstacle = "its resources are too large";
    if (plan->obstacle)
        return false;
    layout.elements = pool_take(plan->pool, resource.size);
    plan->size += resource.size;
    plan->resources[plan->count] = resource;
    plan->layouts[plan->count++] = layout;
    return true;
}

static void map(const Mapper *m, Spot spot);

static void add_block(Plan *plan, const Listing *listing, const Instruction *block, Resource resource, Layout layout)
{
    uint64_t end = end_of(listing, (Spot){.type = block});
    end = resource.delivery == BY_ADDRESS && end < SPARE_BYTES ? SPARE_BYTES : end;
    resource.size = end > MOST_BYTES ? MOST_BYTES + 1 : ((size_t)end + 15) / 16 * 16;
    if (layout.holds_parameters &&
        resource.size > (resource.delivery == BY_PUSH ? MOST_PUSH_BYTES : MOST_UNIFORM_BYTES))
        plan->obstacle = "its resources are too large";
    if (resource.size && add_resource(plan, resource, layout))
        map(&(Mapper){plan, listing, plan->count - 1}, (Spot){.type = block});
}

/* All the references of one type share a buffer. */
static void map_pointer(const Mapper *m, Spot spot)
{
    Plan *plan = m->plan;
    const Instruction *pointee = operand_of(m->listing, spot.type, 1);
    size_t target = 0;
    while (target < plan->count && plan->layouts[target].pointee != pointee)
        target++;
    if (target == plan->count)
        add_block(plan, m->listing, pointee, (Resource){.delivery = BY_ADDRESS},
                  (Layout){pool_format(plan->pool, "a reference to %s", name_of(pointee, WHOLE)), .pointee = pointee});
    LIST_ADD(plan->pool, plan->pointers, (Pointer){m->index, (size_t)spot.offset, target});
}

static void map_parts(const Mapper *m, Spot spot, uint64_t count, uint64_t stride)
{
    spot.type = operand_of(m->listing, spot.type, 0);
    spot.depth++;
    for (; count && stride && spot.offset < m->plan->resources[m->index].size; count--, spot.offset += stride)
        map(m, spot);
}

static void map_matrix(const Mapper *m, Spot spot)
{
    const Instruction *column = operand_of(m->listing, spot.type, 0);
    uint32_t columns = operand_number(spot.type, 1), rows = operand_number(column, 1);
    spot.type = column;
    for (uint32_t i = 0; i < (spot.is_row_major ? rows : columns); i++, spot.offset += spot.matrix_stride)
        map_parts(m, spot, spot.is_row_major ? columns : rows,
                  elements[element_of_type(operand_of(m->listing, column, 0))].size);
}

static void map(const Mapper *m, Spot spot)
{
    const Instruction *type = spot.type;
    size_t size = m->plan->resources[m->index].size;
    Element element = element_of_type(type);
    if (m->plan->obstacle || spot.depth > DEEPEST_TYPE)
        return;
    if (is_array(type))
        map_parts(m, spot, array_length(m->listing, type) ? array_length(m->listing, type) : UINT64_MAX,
                  decoration_number(type, WHOLE, "ArrayStride"));
    else if (is_op(type, "OpTypeVector"))
        map_parts(m, spot, operand_number(type, 1), elements[element_of_type(operand_of(m->listing, type, 0))].size);
    else if (is_op(type, "OpTypeMatrix"))
        map_matrix(m, spot);
    else if (is_op(type, "OpTypePointer") && spot.offset + sizeof(uint64_t) <= size)
        map_pointer(m, spot);
    else if (element != PADDING && spot.offset + elements[element].size <= size)
        m->plan->layouts[m->index].elements[spot.offset] = (unsigned char)element;
    for (int i = 0; is_op(type, "OpTypeStruct") && i < (int)type->operands.count; i++)
        map(m, member_spot(m->listing, spot, i));
}

static void add_opaque(Plan *plan, const Listing *listing, const Instruction *type, Resource resource, Layout layout)
{
    bool is_combined = is_op(type, "OpTypeSampledImage");
    Element component = PADDING;
    resource.type = VK_DESCRIPTOR_TYPE_SAMPLER;
    if (is_combined || is_op(type, "OpTypeImage"))
        component = plan_image(listing, is_combined ? operand_of(listing, type, 0) : type, is_combined, &resource);
    if (component == PADDING && !is_op(type, "OpTypeSampler"))
        plan->obstacle = "it uses a kind of resource that cannot be made";
    if (add_resource(plan, resource, layout))
        for (size_t i = 0; i < resource.size; i += elements[component].size)
            plan->layouts[plan->count - 1].elements[i] = (unsigned char)component;
}

static bool is_planned(const Plan *plan, const Resource *resource)
{
    for (const Resource *other = plan->resources; other < plan->resources + plan->count; other++)
        if (other->delivery == resource->delivery && other->set == resource->set && other->binding == resource->binding)
            return true;
    return false;
}

static uint64_t descriptor_count(const Listing *listing, const Instruction *type)
{
    uint64_t count = 1;
    for (; is_array(type) && count <= MOST_RESOURCES; type = operand_of(listing, type, 0))
        count *= array_length(listing, type) ? array_length(listing, type) : UNSIZED_DESCRIPTORS;
    return count;
}

/* Of variables that share a binding, the first gives the buffer its layout. */
static void add_variable(Plan *plan, const Listing *listing, const Instruction *variable)
{
    const char *storage = operand_text(variable, 1);
    const Instruction *whole = variable_type(listing, variable), *type = without_arrays(listing, whole);
    bool is_pushed = is_same(storage, "PushConstant");
    bool is_storage = is_same(storage, "StorageBuffer") || decoration_of(type, WHOLE, "BufferBlock");
    Resource resource = {.delivery = is_pushed ? BY_PUSH : BY_DESCRIPTOR,
                         .type = is_storage ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                         .set = decoration_number(variable, WHOLE, "DescriptorSet"),
                         .binding = decoration_number(variable, WHOLE, "Binding")};
    if ((!is_pushed && !decoration_of(variable, WHOLE, "Binding")) || is_planned(plan, &resource))
        return;
    for (uint64_t count = descriptor_count(listing, whole); resource.element < count && !plan->obstacle;
         resource.element++) {
        Layout layout = {pool_format(plan->pool, "set %u binding %u%s", resource.set, resource.binding,
                                     is_array(whole) ? pool_format(plan->pool, " [%u]", resource.element) : ""),
                         .holds_parameters = !is_storage && is_op(type, "OpTypeStruct")};
        if (is_op(type, "OpTypeStruct"))
            add_block(plan, listing, type, resource, layout);
        else
            add_opaque(plan, listing, type, resource, layout);
    }
}

void plan_add_module(Plan *plan, const Listing *listing)
{
    FOR_EACH_INSTRUCTION(instruction, listing)
    {
        if (is_op(instruction, "OpVariable") && instruction->is_used)
            add_variable(plan, listing, instruction);
    }
}
