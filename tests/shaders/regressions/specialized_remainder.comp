#version 450
// Offsets follow from each constant's default, where % takes the sign of its divisor, as OpSMod does: -7 % 4 is 1.
layout(constant_id = 0) const int n = -7;
layout(binding = 0) buffer Data { float list[n % 4 + 4]; float after; }; // has: %Data 1 Offset 20$

void main()
{
    after = list[0]; // has: OpSpecConstantOp %int SMod %n %int_4$
}
