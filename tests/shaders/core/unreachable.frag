#version 450
layout(location = 0) out int result;
int all_paths(bool b) { if (b) return 1; else return 2; }
int endless() { while (true) { if (++result > 9) return 3; } }
void main()
{
    do { continue; } while (all_paths(gl_FrontFacing) > endless());
    switch (result) {}
    switch (result) { default: return; }
    result = 77;
}
// count: 2 OpLoopMerge
