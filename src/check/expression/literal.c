/* Literals (GLSL 4.1.2 to 4.1.4). The scanner passes on anything that starts like a number, and it is taken apart here.
 * A float's digits are rounded once, straight to its own format. */
#include "check/expression/expression.h"
#include "check/expression/internal.h"
#include "check/expression/unsuffixed.h"

#include <assert.h>
#include <ctype.h>
#include <math.h>

/* The parts of a number such as 0x1.8p-3hf. Each ends where the next starts, and any of them may be empty. */
typedef struct {
    const Name *spelling;
    bool is_hex;
    const char *whole;    /* the digits after any 0x */
    const char *fraction; /* with its point */
    const char *exponent; /* with its letter */
    const char *suffix;
} NumberParts;

enum { MOST_OCTAL_ESCAPE_DIGITS = 3 };

Expr *expr_scalar(Checker *c, Location at, ScalarId scalar, Value value)
{
    Expr *expr = expr_new_leaf(c->arena, EXPR_CONSTANT, at, type_scalar(c->types, scalar));
    Value *values = arena_take(c->arena, sizeof value);
    *values = value;
    expr->values = values;
    return expr;
}

static Expr *new_literal(Checker *c, Location at, ScalarId scalar, Value value, const char *suffix)
{
    Expr *expr = expr_scalar(c, at, scalar, value);
    expr->flags = *suffix ? IS_LITERAL : IS_LITERAL | IS_UNSUFFIXED;
    return expr;
}

Expr *expr_boolean(Checker *c, Location at, const Keyword *keyword)
{
    return new_literal(c, at, SCALAR_BOOL, (Value){.bits = keyword->known == KNOWN_TRUE}, "");
}

/* Numbers */

/* Whether `character` is this lower-case letter, in either case. */
static bool is_letter(char character, char letter)
{
    return character == letter || character == letter - 'a' + 'A';
}

/* `digit` is a decimal or hexadecimal one. */
static unsigned digit_value(char digit)
{
    if (digit <= '9')
        return (unsigned)(digit - '0');
    return 10 + (unsigned)(digit >= 'a' ? digit - 'a' : digit - 'A');
}

static const char *skip_digits(const char *text, bool is_hex)
{
    while ((*text >= '0' && *text <= '9') || (is_hex && isxdigit((unsigned char)*text)))
        text++;
    return text;
}

/* Where an exponent that starts at `text` ends; `text` if none does. */
static const char *skip_exponent(const char *text, char letter)
{
    if (!is_letter(*text, letter))
        return text;

    const char *digits = text + 1;
    if (*digits == '+' || *digits == '-')
        digits++;

    const char *end = skip_digits(digits, false);
    return end > digits ? end : text;
}

static NumberParts split_number(const Name *spelling)
{
    const char *text = spelling->text;
    NumberParts parts = {.spelling = spelling, .is_hex = text[0] == '0' && is_letter(text[1], 'x')};

    parts.whole = parts.is_hex ? text + strlen("0x") : text;
    parts.fraction = skip_digits(parts.whole, parts.is_hex);
    parts.exponent = *parts.fraction == '.' ? skip_digits(parts.fraction + 1, parts.is_hex) : parts.fraction;
    parts.suffix = skip_exponent(parts.exponent, parts.is_hex ? 'p' : 'e');
    return parts;
}

/* Whether `text` is this lower-case suffix, in any case. */
static bool is_suffix(const char *text, const char *suffix)
{
    size_t i = 0;
    while (suffix[i] && tolower((unsigned char)text[i]) == suffix[i])
        i++;
    return !text[i] && !suffix[i];
}

/* SCALAR_NONE if no scalar of that kind has the suffix. */
static ScalarId find_suffix(const char *suffix, bool is_float)
{
    for (ScalarId scalar = SCALAR_NONE + 1; scalar < SCALAR_COUNT; scalar++)
        if ((scalars[scalar].kind == KIND_FLOAT) == is_float && is_suffix(suffix, table_text + scalars[scalar].suffix))
            return scalar;
    return SCALAR_NONE;
}

/* SCALAR_NONE after an error. */
static ScalarId scalar_of_number(Checker *c, Location at, const NumberParts *parts, bool is_float)
{
    if (!*parts->suffix)
        return is_float ? SCALAR_FLOAT : SCALAR_INT;

    ScalarId scalar = find_suffix(parts->suffix, is_float);
    if (scalar == SCALAR_NONE) {
        check_error(c, at, "'%N' is not a number", parts->spelling);
        return SCALAR_NONE;
    }

    GateId gate = scalar == SCALAR_FLOAT ? features[FEATURE_FLOAT_SUFFIX].gate : scalars[scalar].arithmetic;
    return gate_require(c->language, at, gate, parts->spelling->text) ? scalar : SCALAR_NONE;
}

static unsigned base_of(const NumberParts *parts)
{
    if (parts->is_hex)
        return 16;
    return parts->whole[0] == '0' ? 8 : 10;
}

static Expr *integer_literal(Checker *c, Location at, const NumberParts *parts)
{
    ScalarId scalar = scalar_of_number(c, at, parts, false);
    if (scalar == SCALAR_NONE)
        return c->error;

    unsigned base = base_of(parts);
    uint64_t value = 0;
    bool overflows = false;
    for (const char *next = parts->whole; next < parts->suffix; next++) {
        unsigned digit = digit_value(*next);
        if (digit >= base)
            return check_error(c, at, "'%N' starts with 0, so it is octal, and has no digit %c", parts->spelling,
                               *next);

        /* The first test only spares most literals the division. */
        overflows |= value > UINT32_MAX && value > (UINT64_MAX - digit) / base;
        value = value * base + digit;
    }

    /* A literal is a bit pattern, so a signed one may set the sign bit. */
    uint64_t largest = UINT64_MAX >> (64 - scalars[scalar].width);
    if (overflows || value > largest)
        return check_error(c, at, "%N does not fit in %T", parts->spelling, type_scalar(c->types, scalar));
    return new_literal(c, at, scalar, value_decode(scalar_number(scalar), value), parts->suffix);
}

void literal_warn_of_range(Checker *c, const Expr *literal, const Name *spelling)
{
    assert(expr_is_constant(literal));
    double value = literal->values[0].real;

    if (value == 0)
        report_warning(c->diagnostics, WARNING_LITERAL_RANGE, literal->at, "%N is too small for %T, and becomes zero",
                       spelling, literal->type);
    else
        report_warning(c->diagnostics, WARNING_LITERAL_RANGE, literal->at, "%N is too large for %T, and becomes %s",
                       spelling, literal->type, isinf(value) ? "infinity" : "NaN");
}

static Expr *float_literal(Checker *c, Location at, const NumberParts *parts)
{
    ScalarId scalar = scalar_of_number(c, at, parts, true);
    if (scalar == SCALAR_NONE)
        return c->error;

    const Name *spelling = parts->spelling;
    size_t length = (size_t)(parts->suffix - spelling->text);
    FloatLiteral parsed = float_parse(scalars[scalar].format, spelling->text, length);
    Expr *expr = new_literal(c, at, scalar, (Value){.real = parsed.value}, parts->suffix);

    /* An unsuffixed literal may yet become a double (unsuffixed.h), so only a double's range is warned of here. */
    if (!*parts->suffix && check_has_doubles(c)) {
        parsed = float_parse(FLOAT_DOUBLE, spelling->text, length);
        unsuffixed_note_literal(c, expr, spelling, parsed.value);
    }

    bool underflows = parsed.is_nonzero && parsed.value == 0;
    if (underflows || !isfinite(parsed.value))
        literal_warn_of_range(c, expr, spelling);
    return expr;
}

Expr *expr_number(Checker *c, Location at, const Name *spelling)
{
    enforce_limit(c->diagnostics, at, spelling->length, LIMIT_NAME_LENGTH, "characters in a number");

    NumberParts parts = split_number(spelling);
    bool has_point = parts.exponent > parts.fraction;
    bool has_exponent = parts.suffix > parts.exponent;
    bool has_digits = parts.fraction > parts.whole || parts.exponent - parts.fraction > 1;

    if (!has_digits)
        return check_error(c, at, "'%N' is not a number", spelling);
    if (!has_point && !has_exponent)
        return integer_literal(c, at, &parts);
    if (parts.is_hex && !(has_exponent && is_suffix(parts.suffix, "hf")))
        return check_error(c, at, "a hexadecimal float needs an exponent and the suffix hf, as in 0x1.8p-3hf");

    Expr *literal = float_literal(c, at, &parts);
    index_use(c->language->index, NOTE_LITERAL, at, spelling, literal);
    return literal;
}

/* Strings. Their escapes are C's. A function that reads one starts just after the backslash, and moves past it. */

static bool is_octal_digit(char character)
{
    return character >= '0' && character <= '7';
}

static char read_octal_escape(const char **cursor)
{
    const char *digits = *cursor;
    unsigned value = 0;
    while (*cursor - digits < MOST_OCTAL_ESCAPE_DIGITS && is_octal_digit(**cursor))
        value = value * 8 + digit_value(*(*cursor)++);
    return (char)value;
}

static char read_hex_escape(const char **cursor)
{
    assert(**cursor == 'x');
    (*cursor)++;

    unsigned value = 0;
    while (isxdigit((unsigned char)**cursor))
        value = value * 16 + digit_value(*(*cursor)++);
    return (char)value;
}

static char read_escape(Checker *c, Location at, const char **cursor)
{
    static const char letters[] = "abfnrtv";
    static const char meanings[] = "\a\b\f\n\r\t\v";

    char first = **cursor;
    if (is_octal_digit(first))
        return read_octal_escape(cursor);
    if (first == 'x' && isxdigit((unsigned char)(*cursor)[1]))
        return read_hex_escape(cursor);

    (*cursor)++;
    const char *letter = first ? strchr(letters, first) : NULL;
    if (letter)
        return meanings[letter - letters];

    /* Any punctuation stands for itself. */
    if (isalnum((unsigned char)first))
        check_error(c, at, "'\\%c' is not an escape sequence", first);
    return first;
}

Expr *expr_string(Checker *c, Location at, const Name *spelling)
{
    if (!check_require(c, at, FEATURE_STRINGS))
        return c->error;

    Text text = {.arena = c->arena};
    const char *cursor = spelling->text + 1;
    const char *closing_quote = spelling->text + spelling->length - 1;
    while (cursor < closing_quote) {
        char character = *cursor++;
        if (character == '\\')
            character = read_escape(c, at, &cursor);
        text_add_character(&text, character);
    }

    Expr *expr = expr_new_leaf(c->arena, EXPR_STRING, at, c->types->string);
    expr->string = text_string(&text);
    return expr;
}
