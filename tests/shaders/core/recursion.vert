#version 450
// status: 3
void pong();
void ping() { pong(); }
void pong() { ping(); } // error: recursive
void main() { ping(); }
