#ifndef DEMI_API_OPTIONS_H
#define DEMI_API_OPTIONS_H

#include "base/arena.h"
#include "demi/demi.h"

enum { SETTING_COUNT = DEMI_DROP_UNREAD_OUTPUTS + 1 };

typedef enum {
    TEXT_PREAMBLE,
    TEXT_INCLUDE_PATH,
    TEXT_ENTRY_POINT,
    TEXT_SOURCE_ENTRY_POINT,
    TEXT_DENIED,
    TEXT_BINDING_SHIFT,
    TEXT_DEFAULT_SET,
    TEXT_UNIFORM_LOCATION,
    TEXT_LIMIT,
    TEXT_UNIFORM_BLOCK,
    TEXT_COUNTER_BLOCK,
    TEXT_BACKING
} TextKind;

typedef struct {
    uint32_t stages, kind, set, value;
} OptionNumbers;

/* An option that may be given many times. */
typedef struct OptionText {
    struct OptionText *next;
    TextKind kind;
    OptionNumbers numbers;
    char text[];
} OptionText;

struct demi_options {
    uint32_t settings[SETTING_COUNT];
    uint32_t warnings;
    OptionText *texts, *last_text; /* in the order given */
    demi_includer *includer;
    void *includer_context;
    demi_reader *reader;
    void *reader_context;
    Allocator allocator;
};

/* The last text of this kind. */
const char *options_text(const demi_options *options, TextKind kind, const char *otherwise);

bool options_add_numbers(demi_options *options, TextKind kind, const char *text, OptionNumbers numbers);

#endif
