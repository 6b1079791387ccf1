#version 450
// Ids are numbered anew with no gaps. These are for main, its type, void and its one block.
// flags: -V -O
// flags: -V -Os
// has: ^; Bound: 5$
void main()
{
    mat4 m = inverse(mat4(2.0));
    m *= m;
}
