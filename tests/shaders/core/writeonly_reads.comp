#version 450
layout(binding = 0) buffer Results { writeonly int last; int table[4]; };

int peek() { return last; } // warning: this reads what is writeonly

void main()
{
    table[last] = peek(); // warning: this reads what is writeonly
    switch (last) {       // warning: this reads what is writeonly
    default:
        break;
    }
}
