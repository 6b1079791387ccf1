/* Spells declarations, constants and overloads as an editor shows them on hover. */
#include "api/index/describe.h"

#include "number/floats.h"

#include <math.h>
#include <stdio.h>

enum { MOST_COMPONENTS_SHOWN = 16, LONGEST_DEFINITION = 2000 };

/* Constants */

static void add_float(Text *text, FloatFormat format, double value)
{
    char digits[FLOAT_TEXT_SIZE];
    float_print(format, value, digits);
    text_add(text, digits);
}

static void add_scalar(Text *text, ScalarId scalar, Value value)
{
    char digits[FLOAT_TEXT_SIZE];
    if (scalars[scalar].kind == KIND_FLOAT) {
        add_float(text, scalars[scalar].format, value.real);
    } else if (scalars[scalar].kind == KIND_BOOL) {
        text_add(text, value.bits ? "true" : "false");
    } else if (scalars[scalar].kind == KIND_INT) {
        text_format(text, "%D", value.integer);
    } else {
        (void)snprintf(digits, sizeof digits, "%lluu", (unsigned long long)value.bits);
        text_add(text, digits);
    }
}

static bool can_be_shown(const Expr *value)
{
    return value && expr_is_constant(value) && type_is_basic(value->type) &&
           value->type->components <= MOST_COMPONENTS_SHOWN;
}

static void add_constant(Text *text, const Expr *constant)
{
    bool is_scalar = constant->type->kind == TYPE_SCALAR;
    if (!is_scalar) {
        type_spell(text, constant->type);
        text_add(text, "(");
    }
    for (uint32_t i = 0; i < constant->type->components; i++) {
        text_add(text, i ? ", " : "");
        add_scalar(text, (ScalarId)constant->type->scalar, constant->values[i]);
    }
    text_add(text, is_scalar ? "" : ")");
}

/* The value of a half literal as the source writes it, before rounding. NaN for any other constant. */
static double written_value(demi_result *result, const Expr *constant)
{
    if (!(constant->flags & IS_LITERAL))
        return NAN;

    const Expansion *expansion = source_expansion(&result->sources, constant->at);
    demi_position position =
        result_position(result, expansion ? expansion_origin(expansion, constant->at) : constant->at);
    const char *token = position.file ? position.line_text + position.column - 1 : "";
    bool is_half_literal =
        position.length > 2 && (token[position.length - 2] | ' ') == 'h' && strchr("0123456789.", *token);
    return is_half_literal ? float_parse(FLOAT_DOUBLE, token, position.length - 2).value : NAN;
}

static const char *half_remarks(demi_result *result, const Expr *constant)
{
    if (!can_be_shown(constant) || constant->type->scalar != SCALAR_HALF)
        return "";

    Text text = {.arena = &result->arena};
    char number[FLOAT_TEXT_SIZE];
    for (uint32_t i = 0; i < constant->type->components; i++) {
        (void)snprintf(number, sizeof number, "0x%04X", (unsigned)float_encode(FLOAT_HALF, constant->values[i].real));
        text_format(&text, i ? ", %s" : "Bits: %s", number);
    }
    if (constant->type->kind != TYPE_SCALAR)
        return text_string(&text);

    double value = constant->values->real, written = written_value(result, constant);
    text_add(&text, ", which are exactly ");
    add_float(&text, FLOAT_DOUBLE, value);
    if (isfinite(written) && written != value) {
        (void)snprintf(number, sizeof number, "%+.2g", 100 * (value - written) / written);
        text_format(&text, ". Rounding changed it by %s%%", number);
    }
    text_add(&text, ".");
    return text_string(&text);
}

void index_describe_literal(demi_result *result, demi_symbol *described, const Expr *literal)
{
    Text code = {.arena = &result->arena};
    type_spell(&code, literal->type);
    text_add(&code, " ");
    add_constant(&code, literal);
    described->code = text_string(&code);
    described->remarks = half_remarks(result, literal);
}

/* Declarations */

static void add_declaration(Text *code, const Qualifiers *qualifiers, const Type *type, const Name *name)
{
    if (qualifiers->storage != STORAGE_NONE)
        text_format(code, "%s ", storage_spelling(qualifiers->storage));
    type_spell(code, type);
    if (name)
        text_format(code, " %N", name);
}

void index_describe_symbol(demi_result *result, demi_symbol *described, const Symbol *symbol)
{
    Text code = {.arena = &result->arena};
    if (symbol->kind != SYMBOL_VARIABLE) {
        text_format(&code, symbol->kind == SYMBOL_TYPE ? "struct %N" : "block %N", symbol->name);
        described->code = text_string(&code);
        return;
    }

    add_declaration(&code, &symbol->qualifiers, symbol->type, symbol->name);
    if (can_be_shown(symbol->default_value)) {
        text_add(&code, " = ");
        add_constant(&code, symbol->default_value);
        described->remarks = symbol_is_specialization(symbol) ? "That is its default, which specialization may change."
                                                              : half_remarks(result, symbol->default_value);
    }
    described->code = text_string(&code);
}

void index_describe_member(demi_result *result, demi_symbol *described, const Member *member, bool has_offset)
{
    Text code = {.arena = &result->arena}, remarks = {.arena = &result->arena};
    add_declaration(&code, &(Qualifiers){.storage = STORAGE_NONE}, member->type, member->name);
    if (has_offset)
        text_format(&remarks, "At offset %u in its block.", member->offset);

    described->code = text_string(&code);
    described->remarks = text_string(&remarks);
}

void index_describe_function(demi_result *result, demi_symbol *described, const Function *function)
{
    Text code = {.arena = &result->arena};
    type_spell(&code, function->result);
    text_format(&code, " %N(", function->name);

    for (uint32_t i = 0; i < function->parameters.count; i++) {
        const Symbol *parameter = function->parameters.items[i];
        Passing passing = symbol_passing(parameter);
        bool is_output = passing == PASS_OUT || passing == PASS_INOUT;
        Qualifiers shown = {.storage = is_output ? parameter->qualifiers.storage : STORAGE_NONE};

        text_add(&code, i ? ", " : "");
        add_declaration(&code, &shown, parameter->type, parameter->name);
    }
    text_add(&code, ")");
    described->code = text_string(&code);
}

/* Continued lines have been joined, so the definition runs from the macro's name to the end of its line. */
void index_describe_macro(demi_result *result, demi_symbol *described, Location at)
{
    const SourceFile *file = source_position(&result->sources, at).file;
    const char *name = file->text + (at - file->start);
    size_t length = strcspn(name, "\r\n");

    Text code = {.arena = &result->arena};
    text_add(&code, "#define ");
    text_add_bytes(&code, name, MIN(length, (size_t)LONGEST_DEFINITION));
    described->code = text_string(&code);
}

/* Built-in functions */

static void add_scalar_names(Text *text, Language *language, uint32_t set)
{
    const char *lead = "T and the other capitals stand for types whose components are ";
    for (ScalarId scalar = 0; scalar < SCALAR_COUNT; scalar++) {
        if (set >> scalar & 1 && gate_is_open(language, scalars[scalar].arithmetic)) {
            text_format(text, "%s%s", lead, table_text + scalars[scalar].name);
            lead = ", ";
        }
    }
    text_add(text, text->bytes.count ? "." : "");
}

bool index_describe_builtin_function(demi_result *result, demi_symbol *described, const KnownName *known)
{
    Language *language = result->indexed_unit->language;
    Text code = {.arena = &result->arena}, remarks = {.arena = &result->arena};
    uint32_t all_scalars = 0;

    for (unsigned i = 0; i < known->functions.count; i++) {
        const BuiltinFunction *row = &builtin_functions[known->functions.first + i];
        if (!gate_is_open(language, row->gate))
            continue;

        all_scalars |= row->scalars;
        if (!strstr(text_string(&code), table_text + row->signature))
            text_format(&code, code.bytes.count ? "\n%s" : "%s", table_text + row->signature);
    }
    if (code.bytes.count == 0)
        return false;

    add_scalar_names(&remarks, language, all_scalars);
    described->code = text_string(&code);
    described->remarks = text_string(&remarks);
    return true;
}
