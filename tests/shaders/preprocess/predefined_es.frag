#version 320 es
// flags: -E
all __VERSION__ GL_ES GL_FRAGMENT_PRECISION_HIGH GL_core_profile; // has: all 320 1 1 GL_core_profile
