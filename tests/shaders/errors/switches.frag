#version 300 es
// flags:
uniform int mode;

void main()
{
    int x = 0;
    switch (mode) {
        x++;                  // error: a switch must start with a label
    case 0:
        break;
    }
    switch (mode) { case 0: } // error: needs a statement after it
}
