#version 330
// flags: -E
// In this version, a comment ends with its line \
first __LINE__ // has: ^first 4$
//\
second __LINE__ // has: ^second 6$
/* nor is this an error \
*/ third __LINE__ // has: third 8$
#if 0
#define SKIPPED \
    text
#endif
#extension GL_ARB_shading_language_420pack : enable
// Now it goes on \
fourth
// lacks: fourth
