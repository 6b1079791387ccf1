#version 450
// flags: -V --nan-clamp
// lacks: F(Min|Max|Clamp)
layout(binding = 0) buffer Data { float x, y; };

void main()
{
    x = clamp(min(x, y), max(x, y), 1.0); // has: NMin // then: NMax // then: NClamp
}
