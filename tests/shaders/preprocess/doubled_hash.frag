#version 450
layout(location = 0) out float level;

void main()
{
#ifdef ABSENT
    level = 3.0; // lacks: OpStore %level %float_3$
##else           // warning: this is read as #else: write only one '#'
    level = 5.0; // has: OpStore %level %float_5$
#endif
}
