#version 450
// flags(on): -V
// flags(off): -V -Wno-missing-extension
#extension GL_QCOM_multiple_wait_queues : enable // warning(on): extension not supported: GL_QCOM_multiple_wait_queues
#extension GL_EXT_invented : enable              // warning: extension not supported: GL_EXT_invented
#ifdef GL_QCOM_multiple_wait_queues
#error Only what is implemented has a macro.
#endif
void main() {}
