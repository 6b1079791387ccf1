#version 330
// flags: -G
// extension: GL_ARB_arrays_of_arrays
float grid[2][3]; // has: OpTypeArray %_arr_float_uint_3 %uint_2$

void main()
{
    gl_Position = vec4(grid[1][2]);
}
