#version 450
// flags(kept): -V
// flags(dropped): -V -DUSE_SIZE
out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[2]; };
// has(kept): %gl_PerVertex = OpTypeStruct %v4float %_arr_float_uint_2$
void main()
{
    gl_Position = vec4(gl_ClipDistance[1] = 1.0);
#ifdef USE_SIZE
    gl_PointSize = 1.0; // error(dropped): gl_PointSize
#endif
}
