/* Users' text, and bytes, as they may stand in XML and HTML. */
#ifndef DEMI_REGRESS_MARKUP_H
#define DEMI_REGRESS_MARKUP_H

#include "support/strings.h"

/* The result suits both attributes and content. What is not UTF-8, or XML cannot hold, becomes U+FFFD. */
void markup_add_text(Text *xml, const char *text);

void markup_add_base64(Text *xml, Bytes bytes);

#endif
