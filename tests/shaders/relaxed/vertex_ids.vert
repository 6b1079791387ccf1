#version 450
// flags(relaxed): -V -R
// flags(strict): -V
void main()
{
    gl_Position.x = gl_VertexID;   // has(relaxed): BuiltIn VertexIndex$ // error(strict): gl_VertexID
    gl_Position.y = gl_InstanceID; // has(relaxed): BuiltIn InstanceIndex$ // error(strict): gl_InstanceID
}
