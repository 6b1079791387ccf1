/* Every operator and built-in on half matrices of each shape. The elements are small integers, so that sums of products
 * are exact in any order. */
#include "shader.h"

typedef struct {
    double at[4][4]; /* by column, then row */
} Matrix;

/* The element in column `c` and row `r` of a result. `m` and `n` are of the type M under test, and `t` of the
 * transposed type; `u` is like a column of M, `v` like a row, and `s` is a scalar. `n` and `s` hold no zero. */
typedef struct {
    Matrix m, n, t;
    double u[4], v[4], s;
    int columns, rows, c, r;
} Element;

static double product(const Matrix *left, const Matrix *right, int inner, int c, int r)
{
    double sum = 0;
    for (int i = 0; i < inner; i++)
        sum += left->at[i][r] * right->at[c][i];
    return sum;
}

static double times_vector(const Element *x)
{
    return product(&x->m, &(Matrix){{{x->v[0], x->v[1], x->v[2], x->v[3]}}}, x->columns, 0, x->r);
}

static double vector_times(const Element *x)
{
    return product(&(Matrix){{{x->u[0]}, {x->u[1]}, {x->u[2]}, {x->u[3]}}}, &x->m, x->rows, x->r, 0);
}

static double determinant(const Matrix *m, int size);

static double cofactor(const Matrix *m, int size, int column, int row)
{
    Matrix minor = {0};
    for (int c = 0; c < size - 1; c++)
        for (int r = 0; r < size - 1; r++)
            minor.at[c][r] = m->at[c + (c >= column)][r + (r >= row)];
    return ((column + row) % 2 ? -1 : 1) * determinant(&minor, size - 1);
}

static double determinant(const Matrix *m, int size)
{
    double sum = size == 0;
    for (int r = 0; r < size; r++)
        sum += m->at[0][r] * cofactor(m, size, 0, r);
    return sum;
}

/* Vulkan gives `inverse` no bounds. This matrix is well conditioned, and the error allowed is 1/64 of its diagonal. */
static Range inverse_of_dominant(const Element *x)
{
    Matrix dominant = {0};
    for (int c = 0; c < x->rows; c++)
        for (int r = 0; r < x->rows; r++)
            dominant.at[c][r] = x->m.at[c][r] / 4 + 4 * (c == r);
    return within(exact(cofactor(&dominant, x->rows, x->r, x->c) / determinant(&dominant, x->rows)), 0x1p-8);
}

/* A result's size in one direction: a number, or M's. */
enum { COLUMNS = 5, ROWS };

// clang-format off
#define M x->m.at[x->c][x->r]
#define N x->n.at[x->c][x->r]
#define OPERATIONS(X) \
    X(add,           false, COLUMNS, ROWS,    "m + n",                 exact(M + N)) \
    X(subtract,      false, COLUMNS, ROWS,    "m - n",                 exact(M - N)) \
    X(divide,        false, COLUMNS, ROWS,    "m / n",                 over(exact(M), exact(N))) \
    X(negate,        false, COLUMNS, ROWS,    "-m",                    exact(-M)) \
    X(add_scalar,    false, COLUMNS, ROWS,    "m + s",                 exact(M + x->s)) \
    X(take_from,     false, COLUMNS, ROWS,    "s - m",                 exact(x->s - M)) \
    X(scale,         false, COLUMNS, ROWS,    "m * s",                 exact(M * x->s)) \
    X(scale_left,    false, COLUMNS, ROWS,    "s * m",                 exact(M * x->s)) \
    X(divide_by,     false, COLUMNS, ROWS,    "m / s",                 over(exact(M), exact(x->s))) \
    X(divide_scalar, false, COLUMNS, ROWS,    "s / n",                 over(exact(x->s), exact(N))) \
    X(increment,     false, COLUMNS, ROWS,    "(w = m, ++w)",          exact(M + 1)) \
    X(decrement,     false, COLUMNS, ROWS,    "(w = m, w--, w -= n)",  exact(M - 1 - N)) \
    X(times_matrix,  false, ROWS,    ROWS,    "m * t",                 exact(product(&x->m, &x->t, x->columns, x->c, x->r))) \
    X(times_vector,  false, 1,       ROWS,    "m * v",                 exact(times_vector(x))) \
    X(vector_times,  false, 1,       COLUMNS, "u * m",                 exact(vector_times(x))) \
    X(equal,         false, 1,       1,       "(w = m, w[1][0] = s, float16_t(m == w))", exact(x->m.at[1][0] == x->s)) \
    X(unequal,       false, 1,       1,       "(w = m, w[1][1] = s, float16_t(m != w))", exact(x->m.at[1][1] != x->s)) \
    X(choose,        false, COLUMNS, ROWS,    "s < 0.0hf ? m : n",     exact(x->s < 0 ? M : N)) \
    X(components,    false, COLUMNS, ROWS,    "matrixCompMult(m, n)",  exact(M * N)) \
    X(outer,         false, COLUMNS, ROWS,    "outerProduct(u, v)",    exact(x->u[x->r] * x->v[x->c])) \
    X(transpose,     false, ROWS,    COLUMNS, "transpose(m)",          exact(x->m.at[x->r][x->c])) \
    X(diagonal,      false, COLUMNS, ROWS,    "M(s)",                  exact(x->c == x->r ? x->s : 0)) \
    X(resize,        false, 3,       3,       "f16mat3(m)",            exact(x->c < x->columns && x->r < x->rows ? M : x->c == x->r)) \
    X(multiply_by,   true,  COLUMNS, ROWS,    "(w = m, w *= n)",       exact(product(&x->m, &x->n, x->rows, x->c, x->r))) \
    X(determinant,   true,  1,       1,       "determinant(m)",        exact(determinant(&x->m, x->rows))) \
    X(inverse,       true,  COLUMNS, ROWS,    "inverse(m * 0.25hf + M(4))", inverse_of_dominant(x))

#define MODEL(name, is_square, columns, rows, glsl, formula) static Range model_##name(const Element *x) { return formula; }
#define ROW(name, is_square, columns, rows, glsl, formula) {glsl, model_##name, columns, rows, is_square},
OPERATIONS(MODEL)
// clang-format on

typedef struct {
    const char *glsl;
    Range (*model)(const Element *x);
    int columns, rows;
    bool is_square;
} Operation;

static const Operation operations[] = {OPERATIONS(ROW)};

enum { SHAPES = 9, CASES = 32 };

typedef struct {
    uint16_t m[4][4], n[4][4], t[4][4], u[4], v[4], s[4];
} Operands;

static int size_of(int size, const Element *x)
{
    return size == COLUMNS ? x->columns : size == ROWS ? x->rows : size;
}

static bool applies(const Operation *operation, const Element *x)
{
    return !operation->is_square || x->columns == x->rows;
}

static void write_shader(Shader *shader, const Element *shape)
{
    shader_add(shader,
               "layout(local_size_x = %d) in;\n"
               "struct Operands { f16mat4 m, n, t; f16vec4 u, v, s; };\n"
               "layout(binding = 0) buffer Input { Operands operands[]; };\n"
               "layout(binding = 1) buffer Output { f16mat4 results[][%d]; };\n"
               "#define M f16mat%dx%d\n"
               "void main() {\n"
               "    uint i = gl_GlobalInvocationID.x;\n"
               "    Operands o = operands[i];\n"
               "    M m = M(o.m), n = M(o.n), w;\n"
               "    float16_t s = o.s.x;\n",
               CASES, COUNT_OF(operations), shape->columns, shape->rows);
    shader_add(shader, "f16mat%dx%d t = f16mat%dx%d(o.t);\n", shape->rows, shape->columns, shape->rows, shape->columns);
    shader_add(shader, "f16vec%d u = f16vec%d(o.u);\n", shape->rows, shape->rows);
    shader_add(shader, "f16vec%d v = f16vec%d(o.v);\n", shape->columns, shape->columns);
    for (int k = 0; k < COUNT_OF(operations); k++) {
        const Operation *operation = &operations[k];
        int columns = size_of(operation->columns, shape), rows = size_of(operation->rows, shape);
        if (applies(operation, shape) && columns == 1)
            shader_add(shader, "results[i][%d][0].%.*s = %s;\n", k, rows, "xyzw", operation->glsl);
        else if (applies(operation, shape))
            shader_add(shader, "results[i][%d] = f16mat4(%s);\n", k, operation->glsl);
    }
    shader_add(shader, "}\n");
}

static uint16_t draw(double *value, bool may_be_zero)
{
    do
        *value = random_between(-3, 3);
    while (*value == 0 && !may_be_zero);
    return half_bits(*value);
}

static void draw_operands(Element *x, Operands *bits)
{
    for (int c = 0; c < 4; c++) {
        for (int r = 0; r < 4; r++) {
            bits->m[c][r] = draw(&x->m.at[c][r], true);
            bits->n[c][r] = draw(&x->n.at[c][r], false);
            bits->t[c][r] = draw(&x->t.at[c][r], true);
        }
        bits->u[c] = draw(&x->u[c], true);
        bits->v[c] = draw(&x->v[c], true);
    }
    bits->s[0] = draw(&x->s, false);
}

static void judge(const Operation *operation, Mode mode, Element *x, uint16_t result[4][4])
{
    for (x->c = 0; x->c < size_of(operation->columns, x); x->c++) {
        for (x->r = 0; x->r < size_of(operation->rows, x); x->r++) {
            Range allowed = operation->model(x);
            double value = half_value(result[x->c][x->r]);
            if (!range_is_finite(allowed) || !range_holds(allowed, value))
                ck_abort_msg("%s of f16mat%dx%d, %s: [%d][%d] is %g, not %g to %g", operation->glsl, x->columns,
                             x->rows, mode_names[mode], x->c, x->r, value, allowed.low, allowed.high);
        }
    }
}

START_TEST(matrix_operations_are_right)
{
    Element shape = {.columns = 2 + _i % SHAPES / 3, .rows = 2 + _i % 3}, cases[CASES];
    Shader shader = {.mode = (Mode)(_i / SHAPES)};
    write_shader(&shader, &shape);
    Operands operands[CASES] = {0};
    uint16_t results[CASES][COUNT_OF(operations)][4][4] = {0};
    for (int i = 0; i < CASES; i++) {
        cases[i] = shape;
        draw_operands(&cases[i], &operands[i]);
    }
    if (!shader_run(&shader, (Dispatch){operands, sizeof operands, results, sizeof results, 1, NULL}))
        return;
    for (int i = 0; i < CASES; i++)
        for (int k = 0; k < COUNT_OF(operations); k++)
            if (applies(&operations[k], &shape))
                judge(&operations[k], shader.mode, &cases[i], results[i][k]);
}
END_TEST

void add_matrix_tests(TCase *tests)
{
    tcase_add_loop_test(tests, matrix_operations_are_right, 0, SHAPES * COMPUTING_MODES);
}
