#version 460
// flags: --target-env vulkan1.3 --amb
// needs: spirv-val 2026.1
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(constant_id = 0) const int SIZE = 7;
layout(constant_id = 1) const int16_t NARROW = 7s;
buffer Data { float items[]; };
buffer Flags { bool flags[]; };
buffer Wrong { vector<bool, 5> bools; }; // error: a block cannot hold vector<bool, 5>
shared float scratch[8];

void main()
{
    vector<float, 4097> a;       // error: a vector's size must be from 1 to the limit of 4096
    vector<float, NARROW> b;     // error: a vector's size must be an int or a uint
    vector<float, 1.5> half_way; // error: a vector's size must be
    coopvecNV<bool, 4> c;        // error: cannot hold bools
    vector<float, SIZE>(1, 2);   // error: needs 7 components, but has 2

    vector<float, 5> five;
    five[5];                     // error: index 5 is out of range
    five.x;                      // error: has no member
    five + vec4(0);              // error: '+' cannot be applied
    outerProduct(five, vec3(1)); // error: outerProduct
    five * mat2(1);              // error: '*' cannot be applied

    coopvecNV<float, 4> floats;
    coopvecNV<double, 4> doubles;
    sin(floats);                 // error: sin
    floats + 1.0;                // error: '+' cannot be applied
    coopvecNV<int, 4>(1) << 1;   // error: '<<' cannot be applied
    floats == floats;            // error: '==' cannot be applied
    coopVecReduceSumAccumulateNV(floats, scratch, 0); // error: cannot use an array of this storage
    coopVecLoadNV(floats, flags, 0);                  // error: a cooperative vector's memory cannot be
    coopVecMatMulNV(floats, floats, 11, items, 0, 1, 4, 4, 0, false, 16); // error: one of the gl_ComponentType
    coopVecMatMulNV(floats, floats, 1, items, 0, 1, 4, 4, 4, false, 16);  // error: gl_CooperativeVectorMatrixLayout
    coopVecMatMulNV(floats, floats, 1, items, 0, 1, 5, 4, 0, false, 16);  // error: M must be the size of the result
    coopVecMatMulNV(floats, floats, 1, items, 0, 1, 4, 5, 0, false, 16);  // error: K must be the size of the input
    coopVecMatMulNV(doubles, floats, 1, items, 0, 1, 4, 4, 0, false, 16); // error: a product's components must be
    coopVecOuterProductAccumulateNV(floats, doubles, items, 0, 0, 3, 1);  // error: have no outer product
}
