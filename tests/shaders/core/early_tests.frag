#version 450
layout(early_fragment_tests) in; // has: %main EarlyFragmentTests
void main() {}
// lacks: DepthReplacing
// count: 1 OpCapability
