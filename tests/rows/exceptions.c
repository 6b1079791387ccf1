/* An entry is for a difference that demi means to have, or for a fault that is known. A fault's reason starts with
 * "Fault:". Once a fault is mended nothing needs its entry, and the test fails until the entry is removed. */
#include "exceptions.h"

/* Parts of titles */
#define OF_OTHER_WIDTHS "\\((u?int(8|16|64)_t|[iu](8|16|64)vec)"

const Exception exceptions[] = {
    /* Rows that no shader can use */
    {FINDING_UNUSABLE, "These constants only bound layout qualifiers, and no shader can name them",
     "^gl_Max(MeshOutput(Vertices|Primitives)|(Mesh|Task)WorkGroupSize)EXT$", NULL},
    {FINDING_UNUSABLE, "No built-in variable has these fields, and the footprint functions' uses store to them",
     "^(anchor|offset|mask|lod|granularity)$", NULL},

    /* Deliberate differences */
    {FINDING_INVALID, "Interpolating a half has no valid form (docs/half-floats.md)",
     "^interpolateAt(Centroid|Sample|Offset)\\((float16_t|f16vec)", NULL},
    {FINDING_WIDENS, "Derivatives, coordinates and images of halves go through float (docs/half-floats.md)",
     "^(dFd|fwidth).*\\((float16_t|f16vec)|\\(f16(sampler|texture|image|subpass)", NULL},
    {FINDING_DIFFERS_IN_PART, "An integer __explicitInterpAMD input is Flat (docs/migrating.md)",
     "^interpolateAtVertexAMD\\([iu]", ", Flat"},
    {FINDING_DIFFERS_IN_PART, "Each half of a split barrier is a whole barrier (builtins/functions/scopes.def)",
     "^controlBarrier(Arrive|Wait)", "(Arrive|Wait)INTEL"},
    {FINDING_DIFFERS, "Vulkan has these instructions for 32 bits alone (builtins/functions/bits.def)",
     "^(bitCount|bitfield.*|find[LM]SB)" OF_OTHER_WIDTHS, NULL},
    {FINDING_DIFFERS, "Vulkan has these instructions for floats alone, and glslang's modules are invalid",
     "^(dFd|fwidth|interpolateAt).*\\((double|dvec)|^dot\\(bfloat16_t", NULL},

    /* Other instructions of the same meaning */
    {FINDING_DIFFERS, "demi gives a group instruction the whole vector, and glslang each component",
     "^((min|max|add)Invocations.*AMD|read(First)?InvocationARB)\\(.*vec", NULL},
    {FINDING_DIFFERS, "demi asks FrexpStruct for a 32-bit exponent, and narrows it", "^frexp\\(.*, (int16_t|i16vec)",
     NULL},
    {FINDING_DIFFERS_IN_PART, "demi states the signedness of 64-bit texels, as both do for 32-bit ones",
     "^(image|sparseImage)(Load|Store).*\\([iu]64image", "(, |\\|)(Sign|Zero)Extend"},
    {FINDING_DIFFERS_IN_PART, "glslang gives cooperative matrices and vectors a memory operand that says nothing",
     "^coop(Mat|Vec)(Load|Store)", ", None"},
    {FINDING_DIFFERS_IN_PART, "In demi these share a variable with their mediump counterparts from KHR's extension",
     "^gl_SubGroup(Size|Invocation)ARB ", ", RelaxedPrecision|, Coherent"},
    {FINDING_DIFFERS, "glslang casts the index to a uint, and SPIR-V takes any integer", "^extractSubArrayQCOM", NULL},
    {FINDING_DIFFERS, "In demi this shares an unsigned variable with gl_SubgroupSize", "^gl_SIMDGroupSizeAMD ", NULL},
    {FINDING_DIFFERS_IN_PART, "In ray tracing stages both make these inputs volatile, and glslang coherent too",
     "^gl_(Sub[gG]roup.*|WarpIDNV|SMIDNV) in ", ", Coherent"},
    {FINDING_DIFFERS_IN_PART, "demi makes gl_RayTmaxNV volatile in an intersection shader, where it may change",
     "^gl_RayTmaxNV in intersection$", ", Coherent, Volatile"},

    /* glslang's faults */
    {FINDING_DIFFERS_IN_PART, "glslang drops the bias of a shadow cube array",
     "^texture\\(samplerCubeArrayShadow, vec4, float, float\\)", ", Bias, Load\\(float, bias_float\\)"},
    {FINDING_GLSLANG_REFUSES, "glslang has this function for every size but this", "^halfBitsToInt16\\(f16vec3", NULL},
    {FINDING_GLSLANG_REFUSES, "The specification gives integer samplers footprints too, and glslang does not",
     "^textureFootprint.*\\([iu]sampler", NULL},
    {FINDING_GLSLANG_REFUSES, "Their specifications have these variables in stages or versions where glslang does not",
     "^gl_InstanceID(ARB|EXT) |^gl_MaxVaryingFloats$|^gl_DeviceIndex in callable$", NULL},
};

const size_t exception_count = sizeof exceptions / sizeof *exceptions;
