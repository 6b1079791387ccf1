#version 450
// flags: -V
// flags: --target-env vulkan1.3
struct Inner { float weights[2]; bool flag; };
struct Outer { Inner inner[2]; ivec2 size; };
layout(binding = 0) buffer Data { int i; float result; };
float[2] pair(float x) { return float[2](x, -x); }
const Outer table = {{{{1, 2}, true}, {{3, 4}, false},}, {5, 6}};
void main()
{
    float[3] grid[2];                           // has: OpTypeArray %_arr_float_uint_3 %uint_2$
    int sized[][] = {{1, 2, 3, 4}, {5, 6, 7, 8}}; // has: OpTypeArray %_arr_int_uint_4 %uint_2$
    int lengths = grid.length() * 10 + grid[0].length(); // has: OpStore %lengths %int_23$
    float picked = table.inner[1].weights[0];   // has: OpStore %picked %float_3$
    Outer copy = table;
    copy.inner[i].weights = pair(result);
    grid[i][i] = pair(1.0)[i] + table.inner[i].weights[i] + sized[i][i];
    result = copy == table ? grid[0][1] : 0.0;  // has: OpLogicalEqual // has: OpIEqual %v2bool
}
