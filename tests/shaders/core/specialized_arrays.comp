#version 450
layout(constant_id = 0) const uint N = 3u;
layout(binding = 0) buffer Data { float stored[N]; }; // has: OpTypeArray %float %N$
void main()
{
    float local[N];
    for (uint i = 0u; i < N; i++)
        local[i] = stored[N - 1u - i]; // has: ISub (%uint )?%N %uint_1$
    stored[0] = local[local.length() - 1];
}
