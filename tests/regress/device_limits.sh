#!/bin/sh
# A module that needs more than lavapipe has, or than demi-regress can set up, is not run, and the reason is named.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

# write FILE DECLARATIONS STATEMENTS
write() {
    printf '#version 450\n%b\nlayout(binding = 0) buffer B { double d; float f; };\nvoid main() { %s }\n' \
        "$2" "$3" >"$1"
}

# not_run REASON ARGUMENT...
not_run() {
    reason=$1
    shift
    exits 2 --against-unoptimised --run "$@"
    expect "$reason"
    expect "Runs: 0 compared"
}

# passes LIMIT FILE DECLARATIONS STATEMENTS
passes() {
    write "$2" "$3" "$4"
    not_run "it passes the device's $1" "$2"
}

write atomic.comp '#extension GL_EXT_shader_atomic_float : require' 'atomicAdd(d, 1.0lf);'
not_run "the device lacks shaderBufferFloat64AtomicAdd" atomic.comp

passes maxComputeSharedMemorySize a.comp 'shared float s[1 << 18];' 's[int(f)] = f; f = s[1];'
passes maxComputeWorkGroupInvocations a.comp 'layout(local_size_x = 64, local_size_y = 64) in;' 'f = 1;'
passes maxPushConstantsSize a.comp 'layout(push_constant) uniform P { float p[2048]; };' 'f = p[1];'
passes maxUniformBufferRange a.comp 'layout(binding = 1) uniform U { vec4 u[8192]; };' 'f = u[1].x;'
passes maxVertexInputAttributes a.vert 'layout(location = 40) in float a;' 'gl_Position = vec4(a);'
passes maxVertexOutputComponents a.vert 'layout(location = 40) out float v;' 'v = 1;'
passes maxFragmentInputComponents a.frag 'layout(location = 40) in float v;' 'f = v;'
passes maxColorAttachments a.frag 'layout(location = 9) out float colour;' 'colour = 1;'

write sized.comp 'layout(local_size_x_id = 0) in;' 'f = 1;'
not_run "it passes the device's maxComputeWorkGroupSize" --constant 0=4096 sized.comp
not_run "it passes the device's maxComputeWorkGroupCount[1]" --size 1,65536 sized.comp
not_run "it passes the device's maxImageDimension2D" --size 20000,1 mask.frag

write sets.comp 'layout(set = 9, binding = 0) uniform U { float u; };' 'f = u;'
not_run "it has too many resources or sets" sets.comp

write feedback.vert 'layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out float v;' 'v = f;'
not_run "it uses transform feedback" feedback.vert

if "$DEMI" --list-extensions | grep -qx GL_EXT_descriptor_heap; then
    heap='#extension GL_EXT_descriptor_heap : require\nlayout(descriptor_heap) buffer H { float h; } heap[];'
    write heap.comp "$heap" 'f = heap[0].h;'
    not_run "it uses a descriptor heap" heap.comp -- --target-env vulkan1.3
fi
