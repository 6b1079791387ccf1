#version 450
// flags(on): -V
// flags(off): -V -Wno-double-literal
void take(double x) {}
void main()
{
    double d = 0.1;    // stores: 0x3FB99999A0000000 // warning(on): add the suffix lf
    d = 0.1lf;         // stores: 0x3FB999999999999A
    d = 0.5;
    d = 0.1f;
    d = -0.1;          // warning(on): add the suffix lf
    d *= 3.14159;      // warning(on): add the suffix lf
    d = double(0.1);   // warning(on): add the suffix lf
    d = max(d, 0.3);   // warning(on): add the suffix lf
    dvec2 v = dvec2(0.5, 0.7); // warning(on): add the suffix lf
    take(1e-3);        // warning(on): add the suffix lf
}
