#ifndef DEMI_API_OPTIONS_H
#define DEMI_API_OPTIONS_H

#include "base/arena.h"
#include "demi/demi.h"

enum { SETTING_COUNT = DEMI_HALF_DENORMALS + 1 };

typedef enum { TEXT_PREAMBLE, TEXT_INCLUDE_PATH, TEXT_ENTRY_POINT, TEXT_SOURCE_ENTRY_POINT, TEXT_DENIED } TextKind;

typedef struct OptionText {
    struct OptionText *next;
    TextKind kind;
    char text[];
} OptionText;

struct demi_options {
    uint32_t settings[SETTING_COUNT];
    uint32_t warnings;
    OptionText *texts, *last_text; /* in the order given */
    demi_includer *includer;
    void *includer_context;
    Allocator allocator;
};

/* The last text of this kind. */
const char *options_text(const demi_options *options, TextKind kind, const char *otherwise);

#endif
