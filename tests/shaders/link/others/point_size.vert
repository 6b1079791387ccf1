#version 450
out gl_PerVertex { float gl_PointSize; };
