#version 450
// extension: GL_EXT_split_barrier

void main()
{
    controlBarrierArrive();
    controlBarrierWait(); // has: OpControlBarrier
}
