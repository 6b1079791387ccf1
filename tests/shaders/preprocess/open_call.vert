#version 450
// flags: -E
#define F(a) a
F(1 // error: has no ')'
