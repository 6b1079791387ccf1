#version 460
// flags: --target-env vulkan1.3
// flags(debug): --target-env vulkan1.3 -gVS
// extension: GL_EXT_long_vector
layout(constant_id = 0) const int SIZE = 7;
layout(binding = 0) buffer Data {
    float first;
    vector<float, 5> five; // has: OpMemberDecorate %Data 1 Offset 16
    float next;            // has: OpMemberDecorate %Data 2 Offset 36
    vector<int, 1> one;    // has: OpTypeVectorIdEXT %int %uint_1$
    vector<float, 3> plain;
};
const vector<float, 5> steps = {1, 2, 3, 4, 5};

void main()
{
    vector<int, 5> counts = vector<int, 5>(ivec3(plain), one, 9); // has: OpCompositeConstruct %v5int .* %int_9$
    counts = (counts << 1) % 3;                                   // has: OpSMod %v5int
    counts++;
    five = clamp(five * counts + steps, 0.0, first); // has: OpConvertSToF %v5float // has: OpExtInst %v5float .* FClamp
    five = mix(five, -five, vector<bool, 5>(counts)); // has: OpINotEqual %v5bool
    five[one[0]] = steps[one[0]] + dot(five, five);
    plain = vec3(five).zyx;
    if (five != steps) // has: OpFUnordNotEqual %v5bool // then: OpAny
        next = five.length(); // has: OpStore %[0-9]+ %float_5$

    vector<float, SIZE> sized = vector<float, SIZE>(next); // has: OpTypeVectorIdEXT %float %SIZE
    first = exp(sized)[sized.length() - 1];                // has: OpCompositeConstructReplicateEXT
}
