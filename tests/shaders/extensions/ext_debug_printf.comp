#version 450
// extension: GL_EXT_debug_printf

void main()
{
    debugPrintfEXT("at %u\n", gl_LocalInvocationIndex); // has: OpExtInstImport "NonSemantic.DebugPrintf" // has: OpString "at %u$
}
