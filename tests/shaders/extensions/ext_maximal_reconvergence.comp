#version 450
// extension: GL_EXT_maximal_reconvergence
void main() [[maximally_reconverges]] {} // has: OpExecutionMode %main MaximallyReconvergesKHR$
