/* What the test tables use: a compute shader is written, compiled through the public API, and run. */
#ifndef RUN_SHADER_H
#define RUN_SHADER_H

#include "device.h"
#include "range.h"

#include <check.h>
#include <demi/demi.h>

#undef COUNT_OF /* the compiler's own is unsigned */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* Each of a table's rows is a test of its own, in each of the first `modes` modes. */
#define ADD_ROWS(tests, test, table, modes) tcase_add_loop_test(tests, test, 0, COUNT_OF(table) * (modes))

/* How the module holds halves. It must have Float16 in the first mode, and runs without shaderFloat16 in the others. */
typedef enum { NATIVE, WIDENED, STORAGE_ONLY } Mode;
enum { COMPUTING_MODES = 2, ALL_MODES = 3 };

extern const char *const mode_names[ALL_MODES];

typedef struct {
    char text[1 << 16];
    size_t length;
    Mode mode;
    uint32_t spirv_minor;
    bool has_scalar_layout, uses_subgroups; /* these take features that no capability names */
    bool rounds_to_zero, flushes_denormals; /* otherwise to nearest and kept, where the device can promise it */
    bool is_emulated;                       /* in the mode WIDENED */
    bool has_mediump_halves, is_checked;
    bool is_packed; /* it then runs without the features for 16-bit storage */
    bool lacks_float_controls;
} Shader;

/* For all the shaders that are run from here on. */
void shader_set_optimization(demi_optimization level);

__attribute__((format(printf, 2, 3))) void shader_add(Shader *shader, const char *format, ...);

/* Forbids the device to ignore NaNs, infinities and the sign of zero. False if the test is skipped. */
bool shader_keep_specials(Shader *shader);

/* The text follows lines that enable the sized types and scalar layout. A shader that only moves halves about keeps to
 * its mode by the statement FLOAT16_IF_NATIVE. False if the test is skipped. */
bool shader_run(const Shader *shader, Dispatch dispatch);

/* What a widened constructor or cast may give. Without float controls these round by packHalf2x16. */
Range packed(double value);

/* Reports that the running test is skipped for want of `feature`. Under DEMI_NO_SKIPS only an optional one passes. */
void skip_test(const char *feature, bool is_optional);

/* Skips the running test, and says so, on a lavapipe that is old enough to have this fault of Mesa 22.3. */
bool skip_on_old_lavapipe(const char *fault);
int skipped_tests(void);

/* Each test sees the same numbers on every run. */
void random_reset(void);
uint64_t random_bits(void);
int random_between(int low, int high);
uint16_t random_half(double low, double high);

void add_operation_tests(TCase *tests);
void add_matrix_tests(TCase *tests);
void add_conversion_tests(TCase *tests);
void add_integer_tests(TCase *tests);
void add_layout_tests(TCase *tests);
void add_widening_tests(TCase *tests);
void add_emulation_tests(TCase *tests);
void add_mediump_tests(TCase *tests);
void add_packing_tests(TCase *tests);
void add_move_tests(TCase *tests);
void add_rounding_tests(TCase *tests);
void add_sampling_tests(TCase *tests);
void add_extension_tests(TCase *tests);
void add_fold_tests(TCase *tests);

#endif
