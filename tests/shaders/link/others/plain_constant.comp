#version 450
const int chosen = 7;
