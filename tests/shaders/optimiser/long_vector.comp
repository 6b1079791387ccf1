#version 460
// flags: --target-env vulkan1.3 -O
// extension: GL_EXT_long_vector
layout(binding = 0) buffer Data { vector<float, 8> input_, output_; float last; };

vector<float, 8> doubled(vector<float, 8> value)
{
    return value + value;
}

// lacks: OpFunctionCall|OpVariable .* Function|OpFMul
// count: 1 OpFAdd %v8float
void main()
{
    vector<float, 8> twice = doubled(input_);
    vector<float, 8> unused = twice * twice;
    output_ = twice;
    last = doubled(input_).length() == 8 ? 1.0 : 0.0;
}
