/* From a module's variables to resources. Mapping a block's scalars may find buffer references, and their targets are
 * more resources. Once the plan has an obstacle, no resource is added. */
#include "regress/resource_plan.h"

#include "demi/demi.h"
#include "regress/block_layout.h"
#include "regress/images.h"
#include "regress/sampling.h"

/* The length that an unsized array of descriptors is given. */
enum { UNSIZED_DESCRIPTORS = 16 };

enum { BLOCK_SIZE_MULTIPLE = 16 };

static const char too_large[] = "its resources are too large";

/* The block whose scalars are being mapped. */
typedef struct {
    ResourcePlan *plan;
    const Disassembly *module;
    size_t index; /* of its resource */
    size_t size;
} Mapper;

bool resource_plan_add(ResourcePlan *plan, Resource resource, ScalarMap map)
{
    if (plan->count == MOST_RESOURCES || resource.set >= MOST_SETS)
        plan->obstacle = "it has too many resources or sets";
    else if (resource.size > MOST_RESOURCE_BYTES - plan->size)
        plan->obstacle = too_large;
    if (plan->obstacle)
        return false;

    map.formats = arena_allocate(plan->arena, resource.size);
    plan->resources[plan->count] = resource;
    plan->maps[plan->count] = map;
    plan->count++;
    plan->size += resource.size;
    return true;
}

void resource_plan_add_uniformly(ResourcePlan *plan, Resource resource, ScalarMap map, ScalarFormat format)
{
    if (!resource_plan_add(plan, resource, map))
        return;

    unsigned char *formats = plan->maps[plan->count - 1].formats;
    for (size_t offset = 0; offset < resource.size; offset += scalar_formats[format].size)
        formats[offset] = (unsigned char)format;
}

Resource *resource_plan_find(ResourcePlan *plan, const Resource *resource)
{
    for (size_t i = 0; i < plan->count; i++) {
        Resource *other = &plan->resources[i];
        if (other->delivery == resource->delivery && other->set == resource->set && other->binding == resource->binding)
            return other;
    }
    return NULL;
}

/* Blocks */

static void map_value(const Mapper *mapper, BlockValue value);

static size_t block_size(const Disassembly *module, const Instruction *block, Delivery delivery)
{
    uint64_t end = block_value_end(module, (BlockValue){.type = block});
    if (end > MOST_RESOURCE_BYTES)
        return MOST_RESOURCE_BYTES + 1;

    /* A shader may add to a reference, and so reach past one block. */
    if (delivery == BY_ADDRESS && end < UNSIZED_BYTES)
        return UNSIZED_BYTES;
    return ((size_t)end + BLOCK_SIZE_MULTIPLE - 1) / BLOCK_SIZE_MULTIPLE * BLOCK_SIZE_MULTIPLE;
}

static bool ends_unsized(const Disassembly *module, const Instruction *block)
{
    return is_op(operand_of(module, block, block->operands.count - 1), "OpTypeRuntimeArray");
}

static void add_block(ResourcePlan *plan, const Disassembly *module, const Instruction *block, Resource resource,
                      ScalarMap map)
{
    resource.size = block_size(module, block, resource.delivery);
    if (resource.size == 0)
        return;

    BlockValue last = block_member(module, (BlockValue){.type = block}, (int)block->operands.count - 1);
    if (!map.holds_parameters && !map.holds_half_records) {
        map.array_offset = (uint32_t)last.offset;
        map.array_stride = decoration_number(last.type, WHOLE, "ArrayStride");
    }

    if (resource.delivery != BY_ADDRESS && resource.element == 0)
        map.given = given_find(plan->given, resource.delivery == BY_PUSH ? GIVEN_PUSH : GIVEN_BUFFER, &resource);
    if (map.given) {
        /* The file says how long an unsized array is. */
        size_t size = (map.given->bytes.size + sizeof(uint32_t) - 1) / sizeof(uint32_t) * sizeof(uint32_t);
        resource.size = ends_unsized(module, block) ? size : MAX(size, resource.size);
    }
    if (!resource_plan_add(plan, resource, map))
        return;

    Mapper mapper = {.plan = plan, .module = module, .index = plan->count - 1, .size = resource.size};
    map_value(&mapper, (BlockValue){.type = block});
}

/* The index of the buffer that references to this type point to. All the references of one type share it. */
static size_t reference_target(ResourcePlan *plan, const Disassembly *module, const Instruction *pointee)
{
    for (size_t i = 0; i < plan->count; i++)
        if (plan->maps[i].pointee == pointee)
            return i;

    size_t index = plan->count;
    ScalarMap map = {.name = arena_printf(plan->arena, "a reference to %s", name_of(pointee, WHOLE)),
                     .pointee = pointee};
    add_block(plan, module, pointee, (Resource){.delivery = BY_ADDRESS}, map);
    return index;
}

static void map_reference(const Mapper *mapper, BlockValue reference)
{
    if (reference.offset + sizeof(uint64_t) > mapper->size)
        return;

    const Instruction *pointee = operand_of(mapper->module, reference.type, POINTEE_TYPE);
    Pointer pointer = {.holder = mapper->index,
                       .offset = (size_t)reference.offset,
                       .target = reference_target(mapper->plan, mapper->module, pointee)};
    VECTOR_PUSH(mapper->plan->arena, mapper->plan->pointers, pointer);
}

static void map_scalar(const Mapper *mapper, BlockValue scalar)
{
    ScalarFormat format = scalar_format_of_type(scalar.type);
    if (format != PADDING && scalar.offset + scalar_formats[format].size <= mapper->size)
        mapper->plan->maps[mapper->index].formats[scalar.offset] = (unsigned char)format;
}

/* Maps an array's elements or a vector's components, as far as the resource reaches. */
static void map_elements(const Mapper *mapper, BlockValue whole, uint64_t count, uint64_t stride)
{
    if (stride == 0)
        return;

    BlockValue element = whole;
    element.type = operand_of(mapper->module, whole.type, COMPONENT_TYPE);
    element.depth++;
    for (uint64_t i = 0; i < count; i++) {
        if (element.offset >= mapper->size)
            return;

        map_value(mapper, element);
        element.offset += stride;
    }
}

static void map_array(const Mapper *mapper, BlockValue array)
{
    uint64_t length = array_length(mapper->module, array.type);
    map_elements(mapper, array, length ? length : UINT64_MAX, decoration_number(array.type, WHOLE, "ArrayStride"));
}

static void map_vector(const Mapper *mapper, BlockValue vector, uint32_t length)
{
    map_elements(mapper, vector, length, block_component_size(mapper->module, vector.type));
}

/* In memory a matrix is a series of vectors, which are either its columns or its rows. */
static void map_matrix(const Mapper *mapper, BlockValue matrix)
{
    BlockValue vector = matrix;
    vector.type = operand_of(mapper->module, matrix.type, COMPONENT_TYPE);

    uint32_t columns = operand_number(matrix.type, COMPONENT_COUNT);
    uint32_t rows = operand_number(vector.type, COMPONENT_COUNT);
    uint32_t vector_count = matrix.is_row_major ? rows : columns;
    uint32_t vector_length = matrix.is_row_major ? columns : rows;

    for (uint32_t i = 0; i < vector_count; i++) {
        map_vector(mapper, vector, vector_length);
        vector.offset += matrix.matrix_stride;
    }
}

static void map_struct(const Mapper *mapper, BlockValue structure)
{
    for (int i = 0; i < (int)structure.type->operands.count; i++)
        map_value(mapper, block_member(mapper->module, structure, i));
}

static void map_value(const Mapper *mapper, BlockValue value)
{
    if (mapper->plan->obstacle || value.depth > DEEPEST_BLOCK_VALUE)
        return;

    if (is_array(value.type))
        map_array(mapper, value);
    else if (is_op(value.type, "OpTypeStruct"))
        map_struct(mapper, value);
    else if (is_op(value.type, "OpTypeMatrix"))
        map_matrix(mapper, value);
    else if (is_op(value.type, "OpTypeVector"))
        map_vector(mapper, value, operand_number(value.type, COMPONENT_COUNT));
    else if (is_op(value.type, "OpTypePointer"))
        map_reference(mapper, value);
    else
        map_scalar(mapper, value);
}

/* Images and samplers */

static void add_opaque(ResourcePlan *plan, const Disassembly *module, const Instruction *type, Resource resource,
                       ScalarMap map)
{
    ScalarFormat component = PADDING;
    if (is_op(type, "OpTypeSampler"))
        resource.type = VK_DESCRIPTOR_TYPE_SAMPLER;
    else if (!images_describe(module, type, plan->extent, &resource, &component))
        plan->obstacle = "it uses a kind of resource that cannot be made";

    const GivenResource *given = resource.element == 0 ? given_find(plan->given, GIVEN_TEXTURE, &resource) : NULL;
    if (given && images_take_picture(&resource, given->width, given->height)) {
        map.given = given;
        component = UNORM8;
    }
    resource_plan_add_uniformly(plan, resource, map, component);
}

/* Variables */

/* It stops counting once there are too many. */
static uint64_t descriptor_count(const Disassembly *module, const Instruction *type)
{
    uint64_t count = 1;
    while (is_array(type) && count <= MOST_RESOURCES) {
        uint32_t length = array_length(module, type);
        count *= length ? length : UNSIZED_DESCRIPTORS;
        type = operand_of(module, type, ARRAY_ELEMENT_TYPE);
    }
    return count;
}

static const char *resource_name(Arena *arena, const Resource *resource, bool is_in_array)
{
    if (is_in_array)
        return arena_printf(arena, "set %u binding %u [%u]", resource->set, resource->binding, resource->element);
    return arena_printf(arena, "set %u binding %u", resource->set, resource->binding);
}

/* Adds a resource for each element if `type` is an array, and otherwise one. */
static void add_elements(ResourcePlan *plan, const Disassembly *module, const Instruction *variable, Resource resource)
{
    const Instruction *type = variable_type(module, variable);
    const Instruction *inner = without_arrays(module, type);
    bool is_block = is_op(inner, "OpTypeStruct");
    ScalarMap map = {.holds_parameters = is_block && resource.type != VK_DESCRIPTOR_TYPE_STORAGE_BUFFER};
    map.starts_zeroed = map.holds_half_records = is_same_text(name_of(variable, WHOLE), DEMI_HALF_RECORDS);

    uint64_t count = descriptor_count(module, type);
    for (resource.element = 0; resource.element < count; resource.element++) {
        if (plan->obstacle)
            return;

        map.name = resource_name(plan->arena, &resource, is_array(type));
        if (is_block)
            add_block(plan, module, inner, resource, map);
        else
            add_opaque(plan, module, inner, resource, map);
    }
}

/* Whether the descriptor that was made for one variable can serve another, whose type is `inner` without its arrays. */
static bool can_share(const ResourcePlan *plan, const Disassembly *module, const Instruction *inner,
                      const Resource *made, Resource wanted)
{
    if (is_op(inner, "OpTypeStruct"))
        return made->type == wanted.type;

    /* A combined descriptor serves its two halves too. */
    bool is_combined = made->type == VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
    if (is_op(inner, "OpTypeSampler"))
        return is_combined || made->type == VK_DESCRIPTOR_TYPE_SAMPLER;

    ScalarFormat component;
    if (!images_describe(module, inner, plan->extent, &wanted, &component))
        return false;

    bool has_type = made->type == wanted.type || (is_combined && wanted.type == VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE);
    bool has_shape =
        made->image.view == wanted.image.view && made->image.is_multisampled == wanted.image.is_multisampled;
    return has_type && has_shape && made->image.is_integer == wanted.image.is_integer;
}

static void add_variable(ResourcePlan *plan, const Disassembly *module, const Instruction *variable)
{
    const char *storage = operand_text(variable, VARIABLE_STORAGE_CLASS);
    bool is_pushed = is_same_text(storage, "PushConstant");
    if (!is_pushed && !decoration_of(variable, WHOLE, "Binding"))
        return;

    const Instruction *type = variable_type(module, variable);
    bool is_storage_buffer =
        is_same_text(storage, "StorageBuffer") || decoration_of(without_arrays(module, type), WHOLE, "BufferBlock");

    /* An image or a sampler gets its own type of descriptor later. */
    Resource resource = {.set = decoration_number(variable, WHOLE, "DescriptorSet"),
                         .binding = decoration_number(variable, WHOLE, "Binding")};
    resource.attachment = decoration_number(variable, WHOLE, "InputAttachmentIndex");
    resource.image.is_depth = sampling_compares(module, variable);
    resource.delivery = is_pushed ? BY_PUSH : BY_DESCRIPTOR;
    resource.type = is_storage_buffer ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;

    /* Of variables that share a binding, the first gives the buffer its layout. */
    const Resource *made = resource_plan_find(plan, &resource);
    if (!made)
        add_elements(plan, module, variable, resource);
    else if (!plan->obstacle && !can_share(plan, module, without_arrays(module, type), made, resource))
        plan->obstacle = "it uses resources of different kinds at one binding";
}

void resource_plan_add_module(ResourcePlan *plan, const Disassembly *module)
{
    FOR_EACH_INSTRUCTION(instruction, module)
    {
        if (is_op(instruction, "OpVariable") && instruction->is_used)
            add_variable(plan, module, instruction);
    }
}
