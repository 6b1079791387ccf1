/* Calls that demi's libshaderc and the real one must answer alike. */
#ifndef DEMI_TESTS_SHADERC_CASES_H
#define DEMI_TESTS_SHADERC_CASES_H

#include "library.h"

typedef enum { TO_ASSEMBLY, TO_WORDS, TO_PREPROCESSED, FROM_ASSEMBLY } Action;

/* Options in the making. The include callbacks note each of their calls in `log`. */
typedef struct {
    const Library *library;
    shaderc_compile_options_t options;
    int value; /* the case's */
    char log[1024];
    int unreleased; /* the number of include results that have not come back */
} Setup;

typedef struct {
    const char *name, *source;
    shaderc_shader_kind kind;
    Action action;
    void (*set)(Setup *); /* null to pass null options */
    int value;

    shaderc_compilation_status status;
    const char *has, *lacks; /* text that the output, or else the messages, of both libraries has or lacks */
    bool has_own_messages;   /* their places and counts differ, as docs/shaderc.md says */
} Case;

extern const Case cases[];
extern const int case_count;

#endif
