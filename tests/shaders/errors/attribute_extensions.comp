#version 450
#extension GL_EXT_maximal_reconvergence : disable
#extension GL_EXT_subgroup_uniform_control_flow : require
void step() [[subgroup_uniform_control_flow]] {}
void main() [[maximally_reconverges]] {} // error: this attribute needs #extension GL_EXT_maximal_reconvergence
