#version 450
// flags: -V
// flags: --target-env vulkan1.3
layout(constant_id = 3) const int COUNT = 4;      // has: %COUNT = OpSpecConstant %int 4$ // has: OpDecorate %COUNT SpecId 3$
layout(constant_id = 4) const bool FAST = true;   // has: %FAST = OpSpecConstantTrue
layout(constant_id = 5) const float SCALE = 0.5;  // has: %SCALE = OpSpecConstant %float 0.5$
layout(local_size_x_id = 7, local_size_y = 2) in; // has: SpecId 7$
const int DOUBLED = COUNT * 2;                    // has: OpSpecConstantOp %int IMul %COUNT %int_2$
const int CHOSEN = FAST ? COUNT : 1;              // has: OpSpecConstantOp %int Select %FAST %COUNT %int_1$
const ivec2 PAIR = ivec2(COUNT, 9);               // has: OpSpecConstantComposite %v2int %COUNT %int_9$
const bool MANY = COUNT > 8 && !FAST;             // has: OpSpecConstantOp %bool SGreaterThan // has: LogicalNot %FAST
shared float tile[COUNT];                         // has: OpTypeArray %float %COUNT$
shared int row[gl_WorkGroupSize.x];
layout(binding = 0) buffer Data { float result; };
void main()
{
    result = SCALE * 2.0;                         // has: OpFMul %float %SCALE %float_2$
    int n = tile.length();                        // has: OpStore %n %COUNT$
    if (MANY)
        result = tile[DOUBLED] + CHOSEN + PAIR[n] + row[0];
}
