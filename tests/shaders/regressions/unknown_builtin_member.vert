#version 450
out gl_PerVertex { // error: gl_PerVertex has no member 'made_up'
    float made_up;
};

void main()
{
    made_up = 1.0;
}
