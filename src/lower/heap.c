/* The heaps' variables, and finding a descriptor in one. */
#include "lower/heap.h"

#include "lower/constant.h"
#include "lower/expression.h"
#include "lower/heap_layout.h"

#define FORM_IN_HEAP ((Form){.is_in_heap = true})

struct HeapState {
    Id resources, samplers;
};

static Id untyped_pointer(Lowerer *l)
{
    return lower_pointer_type(l, SpvStorageClassUniformConstant, NULL, FORM_IN_HEAP);
}

static Id declare_heap(Lowerer *l, uint32_t builtin, const char *name)
{
    spirv_require(l->b, SpvCapabilityUntypedPointersKHR);
    spirv_require(l->b, SpvCapabilityDescriptorHeapEXT);

    Id pointer = untyped_pointer(l);
    Id id = spirv_define(l->b, SECTION_GLOBALS, spirv_new_id(l->b), true,
                         SPIRV_WORDS(SpvOpUntypedVariableKHR, pointer, SpvStorageClassUniformConstant));
    spirv_name(l->b, id, name);
    SPIRV_DECORATE(l->b, id, SpvDecorationBuiltIn, builtin);

    if (lower_has_spirv(l, 4))
        VECTOR_PUSH(l->arena, l->interface, id);
    return id;
}

static bool is_in_sampler_heap(const Symbol *variable)
{
    return variable->qualifiers.storage == STORAGE_SAMPLER_HEAP || type_is_sampler(type_without_arrays(variable->type));
}

Id lower_heap(Lowerer *l, const Symbol *variable)
{
    struct HeapState *heaps = PRIVATE_STATE(l->arena, l->heap_state);
    if (is_in_sampler_heap(variable)) {
        if (!heaps->samplers)
            heaps->samplers = declare_heap(l, SpvBuiltInSamplerHeapEXT, "sampler_heap");
        return heaps->samplers;
    }

    if (!heaps->resources)
        heaps->resources = declare_heap(l, SpvBuiltInResourceHeapEXT, "resource_heap");
    return heaps->resources;
}

static Id add_bytes(Lowerer *l, Id pointer, Id count)
{
    Id first_new = spirv_bound(l->b);
    Id bytes = spirv_declare(l->b, false, 1, SPIRV_WORDS(SpvOpTypeRuntimeArray, lower_scalar_type(l, SCALAR_UINT8)));
    if (bytes >= first_new)
        SPIRV_DECORATE(l->b, bytes, SpvDecorationArrayStride, 1);
    return SPIRV_OP(l->b, SpvOpUntypedAccessChainKHR, untyped_pointer(l), bytes, pointer, count);
}

Id lower_heap_offset(Lowerer *l, const Symbol *variable, Id heap)
{
    const LayoutItem *item = layout_find(variable->qualifiers.layout, LAYOUT_HEAP_OFFSET);
    if (!item)
        return heap;

    const Expr *offset = l->unit->heap_offsets.items[item->value];
    if (expr_is_constant(offset) && offset->values[0].bits == 0)
        return heap;
    return add_bytes(l, heap, lower_value(l, offset));
}

Place lower_heap_buffer(Lowerer *l, Place descriptor)
{
    Id address = place_pointer(l, &descriptor);
    Place block = descriptor;
    block.form = FORM_STORED;
    block.storage_class = heap_buffer_class(block.type);
    if (block.storage_class == SpvStorageClassStorageBuffer)
        spirv_require_extension(l->b, "SPV_KHR_storage_buffer_storage_class", 3);

    Id pointer_type = lower_pointer_type(l, block.storage_class, block.type, block.form);
    block.base = SPIRV_OP(l->b, SpvOpBufferPointerEXT, pointer_type, address);
    return block;
}

Place lower_heap_element(Lowerer *l, const Symbol *array, Place heap, Id index)
{
    uint32_t stride = layout_value_or(array->qualifiers.layout, LAYOUT_DESCRIPTOR_STRIDE, 0);
    Id descriptors = heap_descriptor_array(l, heap.type->element, heap.form, stride, 0);

    Place element = heap;
    element.type = heap.type->element;
    element.base = SPIRV_OP(l->b, SpvOpUntypedAccessChainKHR, untyped_pointer(l), descriptors, heap.base, index);
    return type_is_block(element.type) ? lower_heap_buffer(l, element) : element;
}

Place lower_heap_struct_element(Lowerer *l, Place array, Id index)
{
    Id first = place_pointer(l, &array);
    Place element = array;
    element.type = array.type->element;

    Id stride = heap_struct_size(l, element.type, element.form);
    element.base = add_bytes(l, first, SPIRV_OP(l->b, SpvOpIMul, lower_scalar_type(l, SCALAR_UINT), index, stride));
    return element;
}
