/* Literals. A float's digits are rounded once, straight to its own format. */
#include "check/expressions.h"

#include <ctype.h>
#include <math.h>

Expr *expr_scalar(Checker *c, Location at, ScalarId scalar, Value value)
{
    Expr *expr = expr_new_leaf(c->arena, EXPR_CONSTANT, at, type_scalar(c->types, scalar));
    Value *values = arena_take(c->arena, sizeof value);
    *values = value;
    expr->values = values;
    return expr;
}

static Expr *literal(Checker *c, Location at, ScalarId scalar, Value value)
{
    Expr *expr = expr_scalar(c, at, scalar, value);
    expr->flags = IS_LITERAL;
    return expr;
}

static bool is_suffix(const char *text, const char *suffix)
{
    while (*suffix && tolower((unsigned char)*text) == *suffix)
        text++, suffix++;
    return !*text && !*suffix;
}

/* SCALAR_NONE after an error. */
static ScalarId scalar_of_suffix(Checker *c, Location at, const Name *spelling, const char *suffix, bool is_float)
{
    if (!*suffix)
        return is_float ? SCALAR_FLOAT : SCALAR_INT;
    for (ScalarId scalar = 1; scalar < SCALAR_COUNT; scalar++) {
        if ((scalars[scalar].kind == KIND_FLOAT) != is_float || !is_suffix(suffix, table_text + scalars[scalar].suffix))
            continue;
        GateId gate = scalar == SCALAR_FLOAT ? features[FEATURE_FLOAT_SUFFIX].gate : scalars[scalar].arithmetic;
        return gate_require(c->language, at, gate, spelling->text) ? scalar : SCALAR_NONE;
    }
    check_error(c, at, "'%N' is not a number", spelling);
    return SCALAR_NONE;
}

static size_t count_digits(const char *text, bool is_hex)
{
    size_t count = 0;
    while ((text[count] >= '0' && text[count] <= '9') || (is_hex && isxdigit((unsigned char)text[count])))
        count++;
    return count;
}

static Expr *integer_literal(Checker *c, Location at, const Name *spelling, const char *digits, const char *end)
{
    unsigned base = digits != spelling->text ? 16 : *digits == '0' ? 8 : 10;
    ScalarId scalar = scalar_of_suffix(c, at, spelling, end, false);
    if (!scalar)
        return c->error;
    uint64_t value = 0;
    bool overflows = false;
    for (; digits < end; digits++) {
        unsigned digit = (unsigned)(*digits <= '9' ? *digits - '0' : (*digits | 0x20) - 'a' + 10);
        if (digit >= base)
            return check_error(c, at, "'%N' starts with 0, so it is octal, and has no digit %c", spelling, *digits);
        overflows |= value > UINT32_MAX && value > (UINT64_MAX - digit) / base;
        value = value * base + digit;
    }
    if (overflows || value >> (scalars[scalar].width - 1) > 1)
        return check_error(c, at, "%N does not fit in %T", spelling, type_scalar(c->types, scalar));
    return literal(c, at, scalar, value_decode(scalar, value));
}

static Expr *float_literal(Checker *c, Location at, const Name *spelling, const char *end)
{
    size_t length = (size_t)(end - spelling->text);
    ScalarId scalar = scalar_of_suffix(c, at, spelling, end, true);
    if (!scalar)
        return c->error;
    const Type *type = type_scalar(c->types, scalar);
    FloatLiteral parsed = float_parse(scalars[scalar].format, spelling->text, length);
    if (!isfinite(parsed.value))
        report_warning(c->diagnostics, WARNING_LITERAL_RANGE, at, "%N is too large for %T, and becomes %s", spelling,
                       type, isinf(parsed.value) ? "infinity" : "NaN");
    else if (parsed.is_nonzero && parsed.value == 0)
        report_warning(c->diagnostics, WARNING_LITERAL_RANGE, at, "%N is too small for %T, and becomes zero", spelling,
                       type);
    Expr *expr = literal(c, at, scalar, (Value){.real = parsed.value});
    if (!*end && gate_is_open(c->language, scalars[SCALAR_DOUBLE].arithmetic) &&
        float_parse(FLOAT_DOUBLE, spelling->text, length).value != parsed.value)
        expr->flags |= IS_INEXACT;
    return expr;
}

/* Where an exponent that starts at `text` ends; `text` if none does. */
static const char *skip_exponent(const char *text, char letter)
{
    if ((*text | 0x20) != letter)
        return text;
    const char *digits = text + 1 + (text[1] == '+' || text[1] == '-');
    size_t count = count_digits(digits, false);
    return count ? digits + count : text;
}

Expr *expr_number(Checker *c, Location at, const Name *spelling)
{
    enforce_limit(c->diagnostics, at, spelling->length, LIMIT_NAME_LENGTH, "characters in a number");
    bool is_hex = spelling->text[0] == '0' && (spelling->text[1] | 0x20) == 'x';
    const char *digits = spelling->text + (is_hex ? 2 : 0), *whole_end = digits + count_digits(digits, is_hex);
    const char *fraction_end = *whole_end == '.' ? whole_end + 1 + count_digits(whole_end + 1, is_hex) : whole_end;
    const char *end = skip_exponent(fraction_end, is_hex ? 'p' : 'e');
    if (fraction_end - digits == (*whole_end == '.'))
        return check_error(c, at, "'%N' is not a number", spelling);
    if (end == whole_end)
        return integer_literal(c, at, spelling, digits, end);
    if (is_hex && (end == fraction_end || !is_suffix(end, "hf")))
        return check_error(c, at, "a hexadecimal float needs an exponent and the suffix hf, as in 0x1.8p-3hf");
    return float_literal(c, at, spelling, end);
}

Expr *expr_boolean(Checker *c, Location at, const Keyword *keyword)
{
    return literal(c, at, SCALAR_BOOL, (Value){.bits = keyword->word == WORD_TRUE});
}

/* `*cursor` is just after the backslash. */
static char read_escape(Checker *c, Location at, const char **cursor)
{
    static const char letters[] = "abfnrtv", meanings[] = "\a\b\f\n\r\t\v";
    bool is_hex = **cursor == 'x';
    unsigned value = 0, count = 0;
    const char *digit = *cursor + is_hex;
    for (; is_hex ? isxdigit((unsigned char)*digit) : count < 3 && *digit >= '0' && *digit <= '7'; digit++, count++)
        value = value * (is_hex ? 16 : 8) + (unsigned)(*digit <= '9' ? *digit - '0' : (*digit | 0x20) - 'a' + 10);
    if (count) {
        *cursor = digit;
        return (char)value;
    }
    char letter = *(*cursor)++;
    const char *known = letter ? strchr(letters, letter) : NULL;
    check_that(c, known || !isalnum((unsigned char)letter), at, "'\\%c' is not an escape sequence", letter);
    return (char)(known ? meanings[known - letters] : letter);
}

Expr *expr_string(Checker *c, Location at, const Name *spelling)
{
    if (!check_require(c, at, FEATURE_STRINGS))
        return c->error;
    Text text = {.arena = c->arena};
    for (const char *cursor = spelling->text + 1; cursor < spelling->text + spelling->length - 1;) {
        char character = *cursor++;
        text_add_character(&text, (char)(character == '\\' ? read_escape(c, at, &cursor) : character));
    }
    Expr *expr = expr_new_leaf(c->arena, EXPR_STRING, at, c->types->string);
    expr->string = text_string(&text);
    return expr;
}
