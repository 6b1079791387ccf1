#version 450
// A barrier at the end of a loop's body, even in a function, comes before the next trip's loads.
// flags: -V -O
// flags: -V -Os
shared uint cell;

void wait() { barrier(); }

void main()
{
    cell = 1;
    for (uint i = 0; i < cell; i++) // has: OpPhi // then: OpLoad %uint %cell
        wait();
}
