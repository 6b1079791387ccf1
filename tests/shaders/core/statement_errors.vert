#version 450
int value() { return; }          // error: must return int
void nothing() { return 1; }     // error: cannot return a value
int narrow() { return 1.5; }     // error: cannot convert float to int
void main()
{
    int n = 0;
    break;                       // error: 'break'
    continue;                    // error: 'continue'
    discard;                     // error: fragment
    if (n) {}                    // error: must be a bool
    while (bvec2(true)) {}       // error: must be a bool
    switch (1.0) { default: break; } // error: integer
    switch (n) {
    case 1: break;
    case 1: break;               // error: already has
    case n: break;               // error: constant
    default: continue;           // error: 'continue'
    default: break;              // error: already has
    }
    case 2:                      // error: inside a switch
    n = 1;
}
