#version 450
// status: 3
// error at 5: main
void other() {}
