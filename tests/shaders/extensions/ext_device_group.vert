#version 450
// extension: GL_EXT_device_group

void main()
{
    gl_PointSize = gl_DeviceIndex; // has: BuiltIn DeviceIndex$ // has: OpCapability DeviceGroup$
}
