/* The text of the index: each function sets a symbol's `code` and `remarks`. */
#ifndef DEMI_API_INDEX_DESCRIBE_H
#define DEMI_API_INDEX_DESCRIBE_H

#include "api/result.h"

void index_describe_symbol(demi_result *result, demi_symbol *described, const Symbol *symbol);

/* Only a member of a block that has a layout has an offset. */
void index_describe_member(demi_result *result, demi_symbol *described, const Member *member, bool has_offset);
void index_describe_function(demi_result *result, demi_symbol *described, const Function *function);
void index_describe_literal(demi_result *result, demi_symbol *described, const Expr *literal);

/* `at` is where its name stands in a #define. */
void index_describe_macro(demi_result *result, demi_symbol *described, Location at);

/* False if the language has no overload of it. */
bool index_describe_builtin_function(demi_result *result, demi_symbol *described, const KnownName *known);

#endif
