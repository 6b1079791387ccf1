#version 450 modern // error: unknown profile 'modern': use es, core or compatibility
void main() {}
