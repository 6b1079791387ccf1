// Multiplies a matrix of halves by a vector of floats, with one workgroup for each row.
// The halves are only stored, and the sums are floats, so the device needs no shaderFloat16.
#version 450
#extension GL_EXT_shader_16bit_storage : require

// The application may specialize the size to any power of two.
layout(local_size_x = 64, local_size_x_id = 0) in;

layout(binding = 0) readonly buffer Matrix { f16vec4 weights[]; };
layout(binding = 1) readonly buffer Vector { vec4 inputs[]; };
layout(binding = 2) writeonly buffer Product { float outputs[]; };

shared float sums[gl_WorkGroupSize.x];

void main()
{
    uint row = gl_WorkGroupID.x, lane = gl_LocalInvocationID.x, columns = inputs.length();
    float sum = 0.0;
    for (uint i = lane; i < columns; i += gl_WorkGroupSize.x)
        sum += dot(vec4(weights[row * columns + i]), inputs[i]);
    sums[lane] = sum;

    for (uint stride = gl_WorkGroupSize.x / 2; stride > 0; stride /= 2) {
        barrier();
        if (lane < stride)
            sums[lane] += sums[lane + stride];
    }
    if (lane == 0)
        outputs[row] = sums[0];
}

// For the test suite (tests/README.md).
// flags: --target-env vulkan1.1
// has: OpCapability StorageBuffer16BitAccess
// lacks: OpCapability Float16$
