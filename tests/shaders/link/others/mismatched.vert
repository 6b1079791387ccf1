#version 450
uniform int typed;
out float qualified;
uniform Named { float a; };
uniform float sized[2];
uniform float started = 2.0;
uniform Members { float c; };
