#version 450
// flags: -V -e renamed --source-entrypoint start
void start() {} // has: OpEntryPoint GLCompute %[a-z_0-9]+ "renamed"
