// Maps a high dynamic range picture to sRGB, in half precision. Draw it with fullscreen.vert.
#version 450
#extension GL_AMD_gpu_shader_half_float : require

layout(binding = 0) uniform sampler2D scene;
layout(push_constant) uniform Settings {
    float exposure; // in stops
    float white;    // the luminance that becomes 1; at least 1
} settings;

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

// Reinhard's curve with a white point, on luminance so that hues stay.
f16vec3 compress(f16vec3 light, float16_t white)
{
    float16_t luminance = dot(light, f16vec3(0.2126hf, 0.7152hf, 0.0722hf));
    // Dividing twice never forms white * white, which would overflow a half from 256 up.
    return light * ((1.0hf + luminance / white / white) / (1.0hf + luminance));
}

f16vec3 to_srgb(f16vec3 light)
{
    f16vec3 curve = 1.055hf * pow(light, f16vec3(1.0hf / 2.4hf)) - 0.055hf;
    return mix(curve, 12.92hf * light, lessThanEqual(light, f16vec3(0.0031308hf)));
}

void main()
{
    // The largest half is 65504, so expose and clamp in float, with room left for the sums.
    vec3 exposed = clamp(texture(scene, uv).rgb * exp2(settings.exposure), 0.0, 16384.0);
    f16vec3 mapped = compress(f16vec3(exposed), float16_t(settings.white));
    color = vec4(to_srgb(min(mapped, 1.0hf)), 1.0);
}

// For the test suite: patterns that the disassembly must have, or lack (tests/README.md).
// has: OpCapability Float16$
// has: OpExtInst %v3half %[0-9]+ Pow
// lacks: 16BitAccess|StoragePushConstant16|StorageInputOutput16
