/* The table of flags, and the handlers that its rows name. Only this folder includes it. */
#ifndef DEMI_COMMAND_FLAGS_H
#define DEMI_COMMAND_FLAGS_H

#include "command/command.h"
#include "support/options.h"

/* The table's modes: a bit for each dialect. */
enum {
    AS_DEMI = 1 << DEMI_DIALECT_DEMI,
    AS_GLSLANG = 1 << DEMI_DIALECT_GLSLANG,
    AS_GLSLC = 1 << DEMI_DIALECT_GLSLC,
};

extern const Option flags[];

/* What counts only once all the flags are known. It is the parser's context; the parser's fields are the Command. */
typedef struct {
    const char *entry_point, *source_entry_point;
    demi_stage stage;
    int debug, listing;
    demi_optimization optimization;
    unsigned optimizations; /* the bit `1 << optimization` of each -O flag so far */
    Format module_format;   /* -mfmt */
    bool reads_stdin, omits_names;
} PendingFlags;

static inline Command *command_of(const OptionParser *parser)
{
    return parser->fields;
}

static inline PendingFlags *pending_flags(const OptionParser *parser)
{
    return parser->context;
}

/* flag_values.c */

OptionHandler flag_refuse, flag_refuse_hlsl, flag_ignore, flag_ignore_number;

/* The row's target is a demi_setting, which takes the row's number, the flag's number, a choice or a version. */
OptionHandler flag_set, flag_set_count, flag_choose_setting, flag_version;

OptionHandler flag_define, flag_undefine, flag_preamble, flag_include_path, flag_warning, flag_deny, flag_limits;
OptionHandler flag_stage, flag_stdin, flag_entry_point, flag_source_entry_point, flag_language;
OptionHandler flag_debug, flag_optimize, flag_listing, flag_variable_name, flag_module_format;
OptionHandler flag_client, flag_target, flag_spirv;

/* Reads a number from 0 to INT32_MAX, in the notations of the command's dialect. */
bool flag_count(const OptionParser *parser, const char *text, uint32_t *count);

/* flag_bindings.c */

OptionHandler flag_shift, flag_resource_set, flag_uniform_location, flag_uniform_block, flag_counter_block,
    flag_backing;

/* As the target of flag_shift, it stands for HLSL's resources, which GLSL does not have. */
enum { NO_BINDING_KIND = -1 };

#endif
