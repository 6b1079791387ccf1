#version 120
// flags: -l
void main()
{
    gl_FragColor = vec4(0);
    gl_FragData[1] = vec4(1); // error: both gl_FragColor and gl_FragData
}
