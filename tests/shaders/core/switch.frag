#version 450
layout(location = 0) flat in int n;
layout(location = 0) out int result;
const int FIVE = 5;
void main()
{
    switch (n) { // has: OpSwitch %[0-9]+ %[0-9]+ 1 %[0-9]+ -2 %[0-9]+ 6 %[0-9]+ 9 %[0-9]+$
    case 1:
    case -2:
        result = 1;
    case FIVE + 1:
        result += 2;
        break;
    default:
        result = 3;
    case 9:
        return;
    }
    for (uint i = 0u; i < 4u; i++)
        switch (i) { // then: OpSwitch %[0-9]+ %[0-9]+ 0 %[0-9]+ 3 %[0-9]+$
        case 0u:
            continue;
        case 3u:
            result++;
        }
}
