/* Users' text as a JSON string. */
#ifndef DEMI_BASE_JSON_H
#define DEMI_BASE_JSON_H

#include "base/text.h"

/* The length of the UTF-8 character that starts here; 0 if none does (RFC 3629, section 4). */
size_t utf8_length(const unsigned char *text);

/* Writes the text in quotes, with U+FFFD for each byte that is not UTF-8. A null text is written as `null`. */
void json_write_string(Writer *write, void *context, const char *text);

static inline void text_add_json(Text *json, const char *text)
{
    json_write_string(text_write, json, text);
}

#endif
