/* Reporting errors, enforcing the limits on types, and making names. */
#include "check/checker.h"

Expr *check_error(Checker *c, Location at, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report_error_list(c->diagnostics, at, pattern, arguments);
    va_end(arguments);
    return c->error;
}

bool check_fail(Checker *c, Location at, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report_error_list(c->diagnostics, at, pattern, arguments);
    va_end(arguments);
    return false;
}

bool check_that(Checker *c, bool holds, Location at, const char *pattern, ...)
{
    if (holds)
        return true;

    va_list arguments;
    va_start(arguments, pattern);
    report_error_list(c->diagnostics, at, pattern, arguments);
    va_end(arguments);
    return false;
}

void type_check_limits(Checker *c, Location at, const Type *type)
{
    enforce_limit(c->diagnostics, at, type->depth, LIMIT_TYPE_DEPTH, "levels of nested types");
    enforce_limit(c->diagnostics, at, type->members, LIMIT_TYPE_MEMBERS,
                  "members in a type, with those of its members");
    enforce_limit(c->diagnostics, at, type->components, LIMIT_TYPE_COMPONENTS, "components in a type");
}

Name *name_format(Checker *c, const char *pattern, ...)
{
    Text text = {.arena = c->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&text, NULL, pattern, arguments);
    va_end(arguments);

    return name_intern(c->names, text.bytes.items, text.bytes.count);
}
