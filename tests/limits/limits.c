/* On a thread with a 512 KiB stack, each shape of input compiles up to some size, and is refused for a limit past it.
 */
#include "base/limits.h"
#include "demi/demi.h"
#include "support/suite.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A sanitizer's frames are several times as large. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define STACK_BYTES (8 << 20)
#endif
#endif
#ifndef STACK_BYTES
#define STACK_BYTES (512 << 10)
#endif

/* A source is `start`, some copies of `open`, `middle`, as many copies of `close`, and `end`. In a copy, @ is its
 * number and $ is the next. */
typedef struct {
    const char *start, *open, *middle, *close, *end;
    unsigned allowed, refused; /* numbers of copies; with no `refused`, there is no limit */
} Shape;

#define MAIN "void main() {"
#define UNROLLING                                                                                                      \
    "\n#extension GL_EXT_control_flow_attributes : require\n"                                                          \
    "#define FIVE(a) a a a a a\n#define SKIPS FIVE(FIVE(if (x++ > 0.0) continue;))\n"
#define NESTS LIMIT_NESTING - 10, LIMIT_NESTING + 10
#define AT(limit) (limit) - 2, (limit) + 2

static const Shape shapes[] = {
    {MAIN "x = ", "- ", "x", "", ";}", NESTS},
    {MAIN "x = ", "x + (", "x", ")", ";}", NESTS},
    {MAIN "", "x = ", "x", "", ";}", NESTS},
    {MAIN "x = ", "sin(", "x", ")", ";}", NESTS},
    {"float f(float a) { return a; }" MAIN "x = ", "f(", "x", ")", ";}", NESTS},
    {MAIN "x = ", "vec2(", "x", ").y", ";}", LIMIT_NESTING / 2 - 10, LIMIT_NESTING + 10},
    {MAIN "x = ", "b ? x++ : ", "x", "", ";}", NESTS},
    {MAIN "b = ", "b && (", "x++ > 0.0", ")", ";}", NESTS},
    {MAIN "i = ", "n[", "i", "]", ";}", NESTS},
    {"layout(binding = 1) uniform sampler2D s;" MAIN "v = ", "textureLod(s, ", "v", ", 0.0).xy", ";}",
     LIMIT_NESTING / 2 - 10, LIMIT_NESTING + 10},
    {"layout(constant_id = 0) const int k = 1; float a[", "k + (", "k", ")", "];" MAIN "x = a[0];}", NESTS},
    {MAIN, "{", "x++;", "}", "}", NESTS},
    {MAIN, "if (b) ", "x++;", "", "}", NESTS},
    {MAIN, "for (; b; i++) ", "x++;", "", "}", NESTS},
    {MAIN, "switch (i) { case 0: ", "x++;", "}", "}", LIMIT_NESTING / 2 - 10, LIMIT_NESTING + 10},
    {MAIN, "if (i == @) x++; else ", "x--;", "", "}", AT(LIMIT_BRANCH_NESTING)},
    {MAIN "x = ", "(", "x", ")", ";}", LIMIT_PARSER_DEPTH - 20, LIMIT_PARSER_DEPTH + 20},
    {"\n#if ", "(", "1", ")", "\n#endif\n" MAIN "}", NESTS},
    {"\n#define F(a) a\n" MAIN "x = ", "F(", "x", ")", ";}", AT(LIMIT_MACRO_NESTING)},
    {"float a", "[1]", ";", "", MAIN "a = a; b = a == a;}", AT(LIMIT_TYPE_DEPTH)},
    {"struct S0 { bool a; };", "struct S$ { S@ a; };", "", "", MAIN "}", AT(LIMIT_TYPE_DEPTH)},
    {"struct S {", "float m@;", "} s;", "", MAIN "s = s;}", AT(LIMIT_STRUCT_MEMBERS)},
    {"void f(int first", ", int p@", ") {}", "", MAIN "}", AT(LIMIT_PARAMETERS)},
    {"", "void f(float a[$]) {}", "", "", MAIN "}", AT(LIMIT_OVERLOADS)},
    {MAIN "switch (i) {", "case @:", "x++;", "", "}}", AT(LIMIT_SWITCH_CASES)},
    {"float a", "a", ";", "", MAIN "}", AT(LIMIT_NAME_LENGTH)},
    {"float a[] = {", "1.0, ", "1.0};", "", MAIN "x = a[i];}", 60000, 70000},
    {MAIN "x = x", " + x", ";", "", "}", 100000, 0},
    {MAIN "b = b", " || x++ > 0.0", ";", "", "}", 20000, 0},
    {MAIN "x++", ", x++", ";", "", "}", 50000, 0},
    {"void f0() { x++; }", "void f$() { f@(); }", "", "", MAIN "f9999();}", 10000, 0},
    {"layout(constant_id = 0) const int k0 = 1;", "const int k$ = k@ + 1;", "", "", MAIN "i = k9999;}", 10000, 0},
    {"void f() {", "if (i == @) { x++; return; } else ", "x--;", "", "}" MAIN "f(); f();}", AT(LIMIT_BRANCH_NESTING)},
    {"void f() {", "for (; b; i++) ", "if (x > 0.0) return;", "", "}" MAIN "f(); f();}", NESTS},
    {"void f() {", "if (i == @) return; x++;", "", "", "}" MAIN "f(); f();}", 5000, 0},
    {MAIN, "if (true) ", "x++;", "", "}", NESTS},
    {MAIN, "do ", "x++;", " while (false);", "}", NESTS},
    {UNROLLING MAIN, "[[unroll]] for (int k = 0; k < 2; k++) ", "x++;", "", "}", NESTS},
    {UNROLLING MAIN, "[[unroll]] for (; b;) { SKIPS ", "x++;", "}", "}", LIMIT_NESTING / 2 - 10, LIMIT_NESTING + 10},
    {"void f0() { x++; }", "void f$() { f@(); f@(); }", "", "", MAIN "f1000();}", 1000, 0},
    {"void f0() { x++; }", "void f$() { for (; b; i++) f@(); }", "", "", MAIN "f1000();}", 1000, 0},
    {"\n", "#if 1\n", MAIN "}\n", "#endif\n", "", 20000, 0},
};

typedef struct {
    char *text;
    size_t size;
    demi_optimization optimization;
    demi_result *result;
} Job;

static void repeat(FILE *file, const char *pattern, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        for (const char *at = pattern; *at; at++)
            if (*at == '@' || *at == '$')
                fprintf(file, "%u", i + (*at == '$'));
            else
                fputc(*at, file);
}

static void *compile(void *argument)
{
    Job *job = argument;
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_DEBUG_INFO, DEMI_DEBUG_FULL);
    demi_options_set(options, DEMI_REFLECT, true);
    demi_options_set(options, DEMI_OPTIMIZE, job->optimization);
    job->result = demi_compile(options, DEMI_STAGE_COMPUTE, "shape.comp", job->text, job->size);
    demi_options_free(options);
    return NULL;
}

static demi_result *compile_on_small_stack(const Shape *shape, unsigned count, demi_optimization optimization)
{
    Job job = {.optimization = optimization};
    FILE *file = open_memstream(&job.text, &job.size);
    fprintf(file, "#version 450\nlayout(binding = 0) buffer B { precise float x; vec2 v; bool b; int i, n[]; };%s",
            shape->start);
    repeat(file, shape->open, count);
    fputs(shape->middle, file);
    repeat(file, shape->close, count);
    fputs(shape->end, file);
    fclose(file);

    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, STACK_BYTES), 0);
    ck_assert_int_eq(pthread_create(&thread, &attributes, compile, &job), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    free(job.text);
    return job.result;
}

static const char *first_message(const demi_result *result)
{
    return demi_result_diagnostic(result, 0) ? demi_result_diagnostic(result, 0)->message : "";
}

static void check_size(const Shape *shape, unsigned count, demi_optimization optimization, bool is_allowed)
{
    demi_result *result = compile_on_small_stack(shape, count, optimization);
    bool is_compiled = demi_result_status(result) == DEMI_OK;
    ck_assert_msg(is_allowed ? is_compiled : !is_compiled && strstr(first_message(result), "limit"), "%u of '%s': %s",
                  count, shape->open, is_compiled ? "compiled" : first_message(result));
    demi_result_free(result);
}

START_TEST(compiles_below_its_limit_and_is_refused_above)
{
    const Shape *shape = &shapes[_i];
    check_size(shape, shape->allowed, DEMI_OPTIMIZE_NOTHING, true);
    check_size(shape, shape->allowed, DEMI_OPTIMIZE_SPEED, true);
    check_size(shape, shape->allowed, DEMI_OPTIMIZE_SIZE, true);
    if (shape->refused) {
        check_size(shape, shape->refused, DEMI_OPTIMIZE_NOTHING, false);
        check_size(shape, shape->refused * 20, DEMI_OPTIMIZE_NOTHING, false);
    }
}

int main(void)
{
    Suite *suite = suite_create("limits");
    TCase *cases = tcase_create("shapes");
    tcase_set_timeout(cases, 0);
    tcase_add_loop_test(cases, compiles_below_its_limit_and_is_refused_above, 0, sizeof shapes / sizeof *shapes);
    suite_add_tcase(suite, cases);
    return run_suite(suite);
}
