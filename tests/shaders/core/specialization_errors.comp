#version 450
layout(constant_id = 0) const int N = 4;
layout(constant_id = 0) const int AGAIN = 4;        // error: already used
layout(constant_id = 1) const ivec2 PAIR = ivec2(1); // error: scalar
layout(constant_id = 2) int variable = 1;           // error: constant_id
void main()
{
    switch (1) { case N: break; }                   // error: specialization constant
}
