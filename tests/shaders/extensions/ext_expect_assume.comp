#version 450
// extension: GL_EXT_expect_assume
layout(binding = 0) buffer Data { int n; };

void main()
{
    assumeEXT(n > 0); // has: OpAssumeTrueKHR
    n = expectEXT(n, 4); // has: OpExpectKHR %int %[0-9]+ %int_4$
}
