#version 450
// flags: -V -DVALUE=7 -DFLAG -DGONE -UGONE "-DTWICE(x)=x * 2" "-P#define LATE VALUE + 1"
#if !defined(FLAG) || defined(GONE)
#error The flags were not applied in order.
#endif
void main()
{
    int a = TWICE(VALUE); // has: OpStore %a %int_14$
    int b = LATE;         // has: OpStore %b %int_8$
    int c = __LINE__;     // has: OpStore %c %int_10$
}
