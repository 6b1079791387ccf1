#version 330
// flags: -l
out flat float after;                              // error: this order of qualifiers needs #version 420
void takes(highp in float x);                      // error: this order of qualifiers needs #version 420
struct Outer { struct Inner { float x; } inner; }; // error: a struct defined in a struct
float changing;

void main()
{
    const float fixed_later = changing; // error: a const whose initialiser is not constant needs #version 420
}
