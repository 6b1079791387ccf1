#version 450
// extension: GL_EXT_function_control_attributes
void kept() [[noinline]] {} // has: OpFunction %void DontInline

void main()
{
    kept();
}
