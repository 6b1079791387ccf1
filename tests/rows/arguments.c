#include "arguments.h"

#include "string_list.h"

#include <fnmatch.h>

/* Each of these is an argument and its declaration. */
#define GLOBAL(type, name) #name, type " " #name ";"
#define MATRIX(component, use, name)                                                                                   \
    GLOBAL("coopmat<" component ", gl_ScopeSubgroup, 16, 16, gl_MatrixUse" use ">", name)
#define MATRIX_NV(name) GLOBAL("fcoopmatNV<32, gl_ScopeSubgroup, 16, 16>", name)
#define ACCUMULATOR MATRIX("float", "Accumulator", accumulator)
#define NEW_ACCUMULATOR MATRIX("float", "Accumulator", new_accumulator)
#define COOPERATIVE_VECTOR(component, name) GLOBAL("coopvecNV<" component ", 8>", name)
#define ELEMENTS "elements", "buffer Elements { float elements[]; };"
#define TENSOR_LAYOUT(name) GLOBAL("tensorLayoutNV<2>", name)
#define TENSOR_VIEW(name) GLOBAL("tensorViewNV<2>", name)

/* The first entry that matches applies. */
static const WrittenArgument written_arguments[] = {
    /* Scopes and memory semantics */
    {"*", "execution", "gl_ScopeWorkgroup", NULL},
    {"*", "scope", "gl_ScopeDevice", NULL},
    {"*", "storage", "gl_StorageSemanticsBuffer | gl_StorageSemanticsImage", NULL},
    {"*Load", "semantics", "gl_SemanticsAcquire", NULL},
    {"*Wait", "semantics", "gl_SemanticsAcquire", NULL},
    {"*Store", "semantics", "gl_SemanticsRelease", NULL},
    {"*Arrive", "semantics", "gl_SemanticsRelease", NULL},
    {"*", "semantics", "gl_SemanticsAcquireRelease", NULL},
    {"*", "unequalStorage", "gl_StorageSemanticsBuffer", NULL},
    {"*", "unequalSemantics", "gl_SemanticsAcquire", NULL},

    /* Constants that have a range */
    {"*", "clusterSize", "4u", NULL},
    {"*", "comp", "2", NULL},
    {"*", "stream", "0", NULL},
    {"interpolateAtVertexAMD", "vertex", "2u", NULL},
    {"debugPrintfEXT", "format", "\"%f\"", NULL},
    {"debugPrintfEXT", "...", GLOBAL("float", printed)},
    {"abortEXT", "format", "\"%f\"", NULL},
    {"abortEXT", "...", GLOBAL("float", printed)},

    /* Footprints */
    {"*", "footprint2D", GLOBAL("gl_TextureFootprint2DNV", footprint2D)},
    {"*", "footprint3D", GLOBAL("gl_TextureFootprint3DNV", footprint3D)},

    /* Opaque types other than images */
    {"*", "counter", GLOBAL("layout(binding = 0) uniform atomic_uint", counter)},
    {"*", "query", GLOBAL("rayQueryEXT", query)},
    {"*EXT", "object", GLOBAL("hitObjectEXT", object)},
    {"*NV", "object", GLOBAL("hitObjectNV", object_nv)},
    {"traceNV", "scene", GLOBAL("uniform accelerationStructureNV", scene)},
    {"*", "scene", GLOBAL("uniform accelerationStructureEXT", scene)},

    /* Variables that are named by their locations */
    {"traceNV", "location", "3", "layout(location = 3) rayPayloadNV vec4 payload;"},
    {"traceRay*", "location", "3", "layout(location = 3) rayPayloadEXT vec4 payload;"},
    {"hitObject*", "location", "3", "layout(location = 3) rayPayloadEXT vec4 payload;"},
    {"*EXT", "attributes", "6", "layout(location = 6) hitObjectAttributeEXT vec2 attributes;"},
    {"*NV", "attributes", "7", "layout(location = 7) hitObjectAttributeNV vec2 attributes_nv;"},
    {"executeCallableNV", "location", "5", "layout(location = 5) callableDataNV vec4 callable;"},
    {"executeCallableEXT", "location", "5", "layout(location = 5) callableDataEXT vec4 callable;"},

    /* NVIDIA's first cooperative matrices */
    {"coopMatLoadNV", "matrix", MATRIX_NV(matrix_nv)},
    {"coopMatStoreNV", "matrix", MATRIX_NV(matrix_nv)},
    {"coopMatMulAddNV", "A", MATRIX_NV(a_nv)},
    {"coopMatMulAddNV", "B", MATRIX_NV(b_nv)},
    {"coopMatMulAddNV", "C", MATRIX_NV(c_nv)},
    {"coopMatMulAddNV", "return", MATRIX_NV(matrix_nv)},

    /* Cooperative vectors */
    {"coopVec*", "vector", COOPERATIVE_VECTOR("float16_t", halves)},
    {"coopVec*", "column", COOPERATIVE_VECTOR("float16_t", halves)},
    {"coopVec*", "row", COOPERATIVE_VECTOR("float16_t", other_halves)},
    {"coopVec*", "input", COOPERATIVE_VECTOR("float", floats)},
    {"coopVec*", "target", COOPERATIVE_VECTOR("int", ints)},
    {"coopVec*", "buffer", ELEMENTS},
    {"coopVec*", "matrix", ELEMENTS},
    {"coopVec*", "biases", ELEMENTS},
    {"coopVec*", "M", "8u", NULL},
    {"coopVec*", "K", "8u", NULL},
    {"coopVec*", "matrixLayout", "gl_CooperativeVectorMatrixLayoutTrainingOptimalNV", NULL},

    /* ARM's tensors */
    {"tensor*ARM", "tensor", "grid", "uniform tensorARM<float, 2> grid;"},
    {"tensor*ARM", "coordinates", GLOBAL("uint[2]", coordinates)},
    {"tensor*ARM", "data", GLOBAL("float[4]", values)},
    {"tensor*ARM", "...", "gl_TensorOperandsNonTemporalARM", NULL},
    {"tensorSizeARM", "dimension", "1u", NULL},

    /* Cooperative matrices */
    {"coopMat*", "buffer", ELEMENTS},
    {"coopMat*", "matrix", ACCUMULATOR},
    {"coopMatMulAdd", "A", MATRIX("int", "A", a)},
    {"coopMatMulAdd", "B", MATRIX("uint", "B", b)},
    {"coopMatMulAdd", "C", MATRIX("int", "Accumulator", c)},
    {"coopMatMulAdd", "operands", "gl_MatrixOperandsSaturatingAccumulation", NULL},
    {"coopMatMulAdd", "return", MATRIX("int", "Accumulator", product)},
    {"coopMatTransposeNV", "target", MATRIX("float", "B", transposed)},
    {"coopMat*", "target", NEW_ACCUMULATOR},
    {"coopMatReduceNV", "mask", "gl_CooperativeMatrixReduceColumnNV", NULL},
    {"coopMatReduceNV", "combine", "combine", "float combine(const in float x, const in float y) { return x + y; }"},
    {"coopMatPerElementNV", "operation", "scale",
     "float scale(const in uint row, const in uint column, const in float x, const in float y) { return x * y; }"},
    {"coopMatPerElementNV", "...", GLOBAL("float", factor)},
    {"coopMatLoadTensorNV", "decode", "decode",
     "layout(buffer_reference) buffer Block { float first; }; "
     "float decode(const in Block block, const in uint outer[2], const in uint inner[2]) { return block.first; }"},
    {"saturatedConvertEXT", "target", MATRIX("floate5m2_t", "Accumulator", saturated)},
    {"saturatedConvertEXT", "value", ACCUMULATOR},

    /* Arrays that hold a matrix's row */
    {"coopmatToVectorQCOM", "source", ACCUMULATOR},
    {"vectorToCoopmatQCOM", "target", ACCUMULATOR},
    {"bitcastQCOM", "target", GLOBAL("uint[16]", row_bits)},
    {"extractSubArrayQCOM", "target", GLOBAL("float[8]", half_row)},
    {"*QCOM", "source", GLOBAL("float[16]", row)},
    {"*QCOM", "target", GLOBAL("float[16]", row)},

    /* Tensors of two dimensions */
    {"createTensor*", "dimensions", "2u", NULL},
    {"createTensorLayoutNV", "mode", "gl_CooperativeMatrixClampModeUndefinedNV", NULL},
    {"createTensorViewNV", "...", "false, 0, 1", NULL},
    {"*TensorView*", "tensor", TENSOR_VIEW(view)},
    {"*TensorView*", "return", TENSOR_VIEW(new_view)},
    {"*Tensor*", "view", TENSOR_VIEW(view)},
    {"*Tensor*", "tensor", TENSOR_LAYOUT(tensor)},
    {"*TensorLayout*", "return", TENSOR_LAYOUT(new_tensor)},
    {"sliceTensorLayoutNV", "...", "1u, 2u, 3u, 4u", NULL},
    {"setTensor*", "...", "8u, 16u", NULL},
};

const WrittenArgument *written_argument(const char *function, const char *parameter)
{
    for (size_t i = 0; i < COUNT_OF(written_arguments); i++) {
        const WrittenArgument *entry = &written_arguments[i];
        if (is_same_text(entry->parameter, parameter) && fnmatch(entry->functions, function, 0) == 0)
            return entry;
    }
    return NULL;
}
