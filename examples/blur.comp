// One pass of a binomial blur, in half precision. Run it along x, and then along y.
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_control_flow_attributes : require

layout(local_size_x = 8, local_size_y = 8) in;
layout(constant_id = 0) const bool IS_VERTICAL = false;
layout(binding = 0, rgba16f) readonly uniform image2D source;
layout(binding = 1, rgba16f) writeonly uniform image2D target;

// A half holds each weight exactly, and they sum to 1.
const float16_t WEIGHTS[] = {0.0625hf, 0.25hf, 0.375hf, 0.25hf, 0.0625hf};

void main()
{
    ivec2 size = imageSize(source), centre = ivec2(gl_GlobalInvocationID);
    if (any(greaterThanEqual(centre, size)))
        return;

    ivec2 direction = IS_VERTICAL ? ivec2(0, 1) : ivec2(1, 0);
    f16vec4 sum = f16vec4(0);
    [[unroll]] for (int i = 0; i < WEIGHTS.length(); i++) {
        ivec2 at = clamp(centre + (i - WEIGHTS.length() / 2) * direction, ivec2(0), size - 1);
        sum += WEIGHTS[i] * f16vec4(imageLoad(source, at));
    }
    imageStore(target, centre, sum);
}

// For the test suite (tests/README.md).
// has: OpVectorTimesScalar %v4half
// has: OpLoopMerge .* Unroll
