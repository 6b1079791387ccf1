#version 460
// `inline` and `noinline` are reserved words wherever they do not name an attribute.
float first, inline;                // error: 'inline' is a reserved word
struct Pair { float a, noinline; }; // error: 'noinline' is a reserved word

void main()
{
    // The nearest word to this is `filter`, which is reserved, and so is not suggested.
    float filtered = 1.0;
    filtered = filterr; // error: did you mean 'filtered'?
    max(1.0, inline);   // error: 'inline' is a reserved word
}
