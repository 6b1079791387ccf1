#version 450
// flags: --target-env vulkan1.3 --half=widen
#extension GL_QCOM_cooperative_matrix_conversion : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

void main()
{
    float16_t halves[16];
    uint words[8];
    bitcastQCOM(halves, words); // error: which --half=widen cannot keep
}
