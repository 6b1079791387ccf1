/* What demi_options holds. */
#ifndef DEMI_API_OPTIONS_H
#define DEMI_API_OPTIONS_H

#include "base/arena.h"
#include "demi/demi.h"

/* This names the last demi_setting. */
enum { SETTING_COUNT = DEMI_INDEX + 1 };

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

/* Each kind of option uses the numbers that it needs, and leaves the others 0. */
typedef struct {
    uint32_t stages, kind, set, value;
} OptionNumbers;

/* An option that is more than one number, or that may be given many times. */
typedef struct OptionText {
    struct OptionText *next;
    TextKind kind;
    OptionNumbers numbers;
    char text[];
} OptionText;

struct demi_options {
    uint32_t settings[SETTING_COUNT];
    demi_dialect dialect;
    uint32_t warnings;             /* a bit each */
    OptionText *texts, *last_text; /* in the order given */
    demi_includer *includer;
    void *includer_context;
    demi_reader *reader;
    void *reader_context;
    Allocator allocator;
};

demi_options options_default(void);

/* The last text of this kind, or `otherwise` if there is none. */
const char *options_text(const demi_options *options, TextKind kind, const char *otherwise);

/* Appends an option with a copy of `text`. Returns false if there is no memory. */
bool options_add_numbers(demi_options *options, TextKind kind, const char *text, OptionNumbers numbers);

#endif
