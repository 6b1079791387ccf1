#version 450
void missing();
void even();
void odd() { even(); missing(); } // error: this call makes 'even' recursive
void even() { odd(); }

void main() {}
