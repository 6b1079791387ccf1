/* The framing of the Language Server Protocol's messages on the standard streams, and two helpers for their JSON. */
#ifndef DEMI_LSP_TRANSPORT_H
#define DEMI_LSP_TRANSPORT_H

#include <jansson.h>
#include <stdio.h>

enum { MOST_MESSAGE_MEBIBYTES = 64 };

typedef enum { MESSAGE_READ, MESSAGE_MALFORMED, MESSAGE_TOO_LARGE, MESSAGE_END } ReadOutcome;

/* After a message that is malformed or too large, the next one can still be read. */
ReadOutcome transport_read(FILE *input, json_t **message);

/* Releases the message. */
void transport_write(FILE *output, json_t *message);

/* Each byte that is not UTF-8 becomes U+FFFD. */
json_t *json_of_text(const char *text);

/* Returns an array of the object's values, and releases the object. */
json_t *json_take_values(json_t *object);

#endif
