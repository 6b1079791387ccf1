#version 450
// flags: --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_float_e4m3 : require
#define MATRIX(T, rows, columns, use) coopmat<T, gl_ScopeWorkgroup, rows, columns, gl_MatrixUse##use>
layout(binding = 0) buffer Data { float data[]; };

float add(const in float a, const in float b) { return a + b; }
int add_ints(const in int a, const in int b) { return a + b; }
float add_out(const in float a, out float b) { return a; }
float scale(const in uint row, const in uint column, const in float value, const in float by) { return value * by; }
float float_row(const in float row, const in uint column, const in float value) { return value; }

void types()
{
    coopmat<float, gl_ScopeWorkgroup, 16, true, 0> flag; // error: size must be a constant integer
    coopmat<float, gl_ScopeWorkgroup, -1, 16, 0> minus;  // error: size must be from 0
    coopmat<float, gl_ScopeWorkgroup, 16, 16, 3> use;    // error: use must be from 0 to 2
    tensorLayoutNV<6> deep;                              // error: dimensions must be from 1 to 5
    tensorLayoutNV<2, 5> clamped;                        // error: clamp mode must be from 0 to 4
    tensorViewNV<2, 1> numbered;                         // error: constant bool
    tensorViewNV<2, false, 0, 2> outside;                // error: permutation must be from 0 to 1
    tensorViewNV<2, false, 1, 1> repeated;               // error: each dimension once
    createTensorLayoutNV(0);                             // error: dimensions must be from 1 to 5
}

void main()
{
    MATRIX(float, 16, 16, A) a;
    MATRIX(float, 16, 16, B) b;
    MATRIX(float, 16, 16, Accumulator) sum;
    MATRIX(float, 8, 16, Accumulator) low;
    MATRIX(float, 8, 8, Accumulator) small;
    MATRIX(floate4m3_t, 16, 16, Accumulator) narrow;

    a = MATRIX(float, 16, 16, A)(sum);
    b = MATRIX(float, 16, 16, B)(a);   // error: cannot be made from
    saturatedConvertEXT(narrow, sum);
    saturatedConvertEXT(narrow, small); // error: cannot convert
    coopMatLoad(a, data, 0, 16, 2);  // error: row major or column major
    coopMatMulAdd(a, b, sum, 1024);     // error: unknown bit

    coopMatReduceNV(small, sum, gl_CooperativeMatrixReduce2x2NV, add);
    coopMatReduceNV(small, sum, gl_CooperativeMatrixReduceRowAndColumnNV, add);
    coopMatReduceNV(low, sum, gl_CooperativeMatrixReduceColumnNV, add);
    coopMatReduceNV(low, sum, gl_CooperativeMatrixReduceRowNV, add);      // error: this reduction cannot
    coopMatReduceNV(low, sum, gl_CooperativeMatrixReduce2x2NV, add);      // error: this reduction cannot
    coopMatReduceNV(sum, a, gl_CooperativeMatrixReduceRowNV, add);        // error: this reduction cannot
    coopMatReduceNV(sum, sum, 5, add);                                    // error: a reduction is by rows
    coopMatReduceNV(sum, sum, gl_CooperativeMatrixReduceRowNV, add_ints); // error: 'add_ints' must return float
    coopMatReduceNV(sum, sum, gl_CooperativeMatrixReduceRowNV, add_out);  // error: 'const in'

    coopMatTransposeNV(b, sum);
    coopMatTransposeNV(b, a);   // error: cannot transpose
    coopMatTransposeNV(b, low); // error: cannot transpose

    coopMatPerElementNV(sum, sum, scale, 2.0);
    coopMatPerElementNV(sum, sum, scale, sum);
    coopMatPerElementNV(sum, sum, scale, small); // error: 'scale' must take
    coopMatPerElementNV(sum, sum, float_row);    // error: 'float_row' must take
}
