/* The table of flags, which both parses them and prints the help. */
#ifndef DEMI_CLI_FLAGS_H
#define DEMI_CLI_FLAGS_H

#include "cli/command.h"

typedef struct Flag Flag;

typedef struct {
    Command *command;
    char *const *next, *const *end; /* the arguments that are left */
    Buffer *messages;

    const Flag *flag;
    const char *spelling; /* the argument that names the flag */
    const char *value;    /* its first; null if it takes none */

    /* What counts only once all the flags are known. */
    const char *entry_point, *source_entry_point;
    int stage, debug, listing;
    Format module_format; /* -mfmt */
    bool reads_stdin, omits_names;
} Parser;

/* Returns false once it has complained. */
typedef bool FlagHandler(Parser *parser);

struct Flag {
    unsigned dialects;
    const char *spellings; /* parted by ", "; null in a heading */
    const char *value;     /* as the help shows it: "" for none, " NEXT" or "=NEXT" for either way, and "ATTACHED" */
    FlagHandler *handle;
    int target, number; /* for the handler: what to set, and to what */
    const char *help;   /* null for a flag that the help leaves out */
};

/* flags.c. The first row that fits an argument takes it. The last has no dialects. */
extern const Flag flags[];

/* parse.c */
#define COMPLAIN(parser, ...) log_complaint(&(Log){(parser)->messages, (parser)->command->style}, __VA_ARGS__)

/* The next argument, without taking it; "" if there is none. */
const char *parser_peek(const Parser *parser);

/* Takes it as the flag's value. */
bool parser_advance(Parser *parser);

/* flag_values.c */
FlagHandler flag_refuse, flag_refuse_hlsl, flag_ignore, flag_set, flag_set_count, flag_choose_setting,
    flag_store_switch, flag_store_number, flag_store_text, flag_store_choice, flag_pass_text, flag_define, flag_warning,
    flag_deny, flag_stage, flag_remember, flag_debug, flag_listing, flag_limits, flag_client, flag_target, flag_spirv,
    flag_version, flag_language, flag_variable_name, flag_module_format;

enum { PASS_UNDEFINE, PASS_PREAMBLE, PASS_INCLUDE_PATH };
enum { REMEMBER_ENTRY_POINT, REMEMBER_SOURCE_ENTRY_POINT, REMEMBER_STDIN, REMEMBER_NO_NAMES };

/* Reads a whole decimal number that is not negative. */
bool parse_count(const char *text, uint32_t *count);
bool flag_is_wrong(const Parser *parser);

/* flag_bindings.c */
FlagHandler flag_shift, flag_resource_set, flag_uniform_location, flag_uniform_block, flag_counter_block, flag_backing;

enum { NO_BINDING_KIND = -1 };

#endif
