#!/bin/sh
# A difference that is shown to be deliberate is no fault. One that only may be is a fault with a hint.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

# write FILE EXTENSION DECLARATIONS STATEMENTS
write() {
    printf '#version 460\n#extension %s : require\n%s\nvoid main() { %s }\n' "$2" "$3" "$4" >"$1"
}

write scoped.comp GL_KHR_memory_scope_semantics 'layout(binding = 0) workgroupcoherent buffer B { int b; };' 'b = 1;'
write skip.comp GL_EXT_ray_query '#extension GL_EXT_ray_flags_primitive_culling : require
    layout(binding = 0) uniform accelerationStructureEXT scene;' \
    'rayQueryEXT query; rayQueryInitializeEXT(query, scene, gl_RayFlagsSkipAABBEXT, 1, vec3(0), 0, vec3(1), 1);'
write unused.comp GL_EXT_buffer_reference 'layout(buffer_reference) buffer Node { int x; };' ''
write three.comp GL_AMD_shader_trinary_minmax 'layout(binding = 0) buffer B { vec3 b; };' 'b.x = max3(b.x, b.y, b.z);'
with_fault '' 0 scoped.comp skip.comp unused.comp three.comp third.comp -- --target-env vulkan1.2
expect "Coherent: demi present, the reference none"
expect "demi declares RayTraversalPrimitiveCullingKHR"
expect "demi does without PhysicalStorageBufferAddresses"
expect "demi does without Float16"
expect "5 with deliberate ones"

write plain.frag GL_ARB_gpu_shader5 'struct S { float s; }; uniform S s; out float colour;' 'colour = s.s;'
with_fault '' 0 plain.frag -- -G --amb --aml
expect "s Binding: demi none, the reference 0"
printf '#version 140\nprecision mediump float;\nin vec4 colour;\nvoid main() { gl_FragColor = colour; }\n' >old.frag
with_fault '' 0 old.frag -- --aml
expect "gl_FragColor RelaxedPrecision: demi none, the reference present"

# A finding of such a kind is a fault where the source gives no cause for it.
with_fault 's/buffer Data/coherent &/' 1 scale.comp
expect "Coherent: demi present, the reference none"
expect_no "may be deliberate"

write order.comp GL_ARB_compute_shader \
    'layout(binding = 0) buffer B { int b; }; int f(int x, int y) { return x * 10 + y; }' 'int i = 1; b = f(i, i++);'
with_fault '' 1 --run order.comp
expect "is 11 from demi and 21 from the reference"
expect 'may be deliberate: see "reads an argument that is a variable too late" in docs/migrating.md'
expect_no "divides a matrix"

write room.comp GL_ARB_compute_shader \
    'layout(constant_id = 0) const int n = 1; layout(binding = 0) buffer B { float a[n % 4 + 4], b; };' 'b = 1;'
write inner.comp GL_ARB_compute_shader '' 'int a[][] = {{1}};'
with_fault '' 1 room.comp inner.comp
expect 'may be deliberate: see "sized by an expression of specialization constants"'
expect 'may be deliberate: see "What only demi accepts"'
