/* Printing a result's messages. src/dialect has their forms. */
#include "dialect/dialect.h"

size_t demi_print_diagnostic(const demi_printer *printer, const demi_result *result, size_t index)
{
    const demi_diagnostic *diagnostic = demi_result_diagnostic(result, index);
    if (!diagnostic)
        return 0;

    /* A result keeps its diagnostics in one array. */
    size_t end = index + 1;
    while (demi_result_diagnostic(result, end) && diagnostic[end - index].severity == DEMI_NOTE)
        end++;

    dialect_print_message(printer, diagnostic, end - index - 1);
    return end;
}

void demi_print_totals(const demi_printer *printer, const demi_result *result)
{
    unsigned counts[DEMI_NOTE + 1] = {0};
    for (size_t i = 0; demi_result_diagnostic(result, i); i++)
        counts[demi_result_diagnostic(result, i)->severity]++;

    dialect_print_totals(printer, demi_result_status(result), counts[DEMI_ERROR], counts[DEMI_WARNING]);
}

void demi_print_result(const demi_printer *printer, const demi_result *result)
{
    for (size_t i = 0; demi_result_diagnostic(result, i);)
        i = demi_print_diagnostic(printer, result, i);
    demi_print_totals(printer, result);
}

/* glslang reports its own troubles in gcc's form, and keeps "ERROR:" for shaders. */
void demi_print_message(const demi_printer *printer, demi_severity severity, const char *message)
{
    demi_printer own = *printer;
    if (own.form == DEMI_FORM_GLSLANG)
        own.form = DEMI_FORM_GCC;
    dialect_print_message(&own, &(demi_diagnostic){.severity = severity, .message = message}, 0);
}
