#version 450
// flags: -G
layout(binding = 0, offset = 0) uniform atomic_uint first;
layout(binding = 0, offset = 0) uniform atomic_uint second; // error: another atomic counter has this binding and offset
layout(binding = 0, offset = 6) uniform atomic_uint odd;    // error: a multiple of 4
layout(binding = 900) uniform atomic_uint far;              // error: gl_MaxAtomicCounterBindings
uniform atomic_uint unbound;                                // error: needs a binding
layout(binding = 900) uniform sampler2D picture;            // error: gl_MaxCombinedTextureImageUnits
layout(location = 0, binding = 1) uniform float plain;      // error: only a block or an opaque type has a binding

void main() {}
