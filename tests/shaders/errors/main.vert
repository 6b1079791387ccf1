#version 450
int main() { return 0; } // error: main takes no parameters and returns void
