/* Each node has a line, which gives its line in the source and then says what it is, indented by its depth. The lines
 * of its parts follow. */
#include "tree/dump.h"

/* With no limits, the text could be far larger than the program. */
enum { DEEPEST_INDENT = 40, MOST_COMPONENTS = 16 };

enum { LINE_NUMBER_WIDTH = 6, INDENT_WIDTH = 2 };

typedef struct {
    Text *text;
    Sources *sources;
    Exprs unfinished; /* a stack of the nodes whose later operands have yet to be dumped */
} Dump;

/* Lines */

static void add(Dump *dump, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(dump->text, type_spell, pattern, arguments);
    va_end(arguments);
}

/* A line has no number if `at` is 0. */
static void begin_line(Dump *dump, Location at, unsigned depth)
{
    text_add_character(dump->text, '\n');
    size_t indent = INDENT_WIDTH * (size_t)MIN(depth, DEEPEST_INDENT);
    size_t margin_end = (size_t)dump->text->bytes.count + LINE_NUMBER_WIDTH + indent;

    if (at)
        add(dump, "%u", source_position(dump->sources, at).line);
    do
        text_add_character(dump->text, ' ');
    while (dump->text->bytes.count < margin_end);

    if (depth > DEEPEST_INDENT)
        add(dump, "(%u deep) ", depth);
}

static void dump_heading(Dump *dump, const char *heading, Location at, unsigned depth)
{
    begin_line(dump, at, depth);
    add(dump, "%s", heading);
}

/* Expressions */

static void add_value(Dump *dump, ScalarId scalar, Value value)
{
    const Scalar *row = &scalars[scalar];
    if (row->kind == KIND_FLOAT) {
        char digits[FLOAT_TEXT_SIZE];
        float_print(row->format, value.real, digits);
        add(dump, " %s", digits);
    } else if (row->kind == KIND_BOOL) {
        add(dump, value.bits ? " true" : " false");
    } else if (row->kind == KIND_UINT && value.integer < 0) {
        /* It is too large for %D, so its last digit is printed apart. */
        add(dump, " %D%u", (int64_t)(value.bits / 10), (unsigned)(value.bits % 10));
    } else {
        add(dump, " %D", value.integer);
    }
}

/* Returns the type of the value at `index` among those of a constant. A reference is held as an address. */
static ScalarId scalar_at(const Type *type, uint32_t index)
{
    type = type_without_arrays(type);
    while (type->kind == TYPE_STRUCT) {
        index %= type->components; /* within one element, if this is an array of structs */

        const Member *member = type->structure->members;
        for (; index >= member->type->components; member++)
            index -= member->type->components;
        type = type_without_arrays(member->type);
    }
    return type_is_basic(type) ? (ScalarId)type->scalar : SCALAR_UINT64;
}

static void add_constant(Dump *dump, const Type *type, const Value *values)
{
    for (uint32_t i = 0; i < MIN(type->components, MOST_COMPONENTS); i++)
        add_value(dump, scalar_at(type, i), values[i]);
    if (type->components > MOST_COMPONENTS)
        add(dump, " ...");
}

static void add_swizzle(Dump *dump, Swizzle swizzle)
{
    add(dump, " ");
    for (unsigned i = 0; i < swizzle.count; i++)
        add(dump, "%c", "xyzw"[swizzle.components[i]]);
}

/* Adds the node's value, name or operator. */
static void add_detail(Dump *dump, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_CONSTANT:
        add_constant(dump, expr->type, expr->values);
        break;
    case EXPR_VARIABLE:
        if (expr->symbol->name)
            add(dump, " %N", expr->symbol->name);
        break;
    case EXPR_MEMBER:
        add(dump, " %N", expr_member_of(expr)->name);
        break;
    case EXPR_SWIZZLE:
        add_swizzle(dump, expr->swizzle);
        break;
    case EXPR_CALL:
    case EXPR_FUNCTION:
        add(dump, " %N", expr->function->name);
        break;
    case EXPR_BUILTIN:
        add(dump, " %s", known_text(expr->builtin->known));
        break;
    case EXPR_UNARY:
    case EXPR_BINARY:
        add(dump, " %s", operator_spelling((Operator)expr->op));
        break;
    case EXPR_ASSIGN:
        add(dump, " %s=", operator_spelling((Operator)expr->op));
        break;
    default:
        break;
    }
}

static void dump_node(Dump *dump, const Expr *expr, unsigned depth)
{
    static const char kinds[EXPR_LIST + 1][10] = {
        [EXPR_CONSTANT] = "constant",   [EXPR_NULL] = "zero",         [EXPR_STRING] = "string",
        [EXPR_VARIABLE] = "variable",   [EXPR_INDEX] = "index",       [EXPR_MEMBER] = "member",
        [EXPR_SWIZZLE] = "swizzle",     [EXPR_LENGTH] = "length",     [EXPR_CONVERT] = "convert",
        [EXPR_CONSTRUCT] = "construct", [EXPR_UNARY] = "unary",       [EXPR_BINARY] = "binary",
        [EXPR_SELECT] = "select",       [EXPR_ASSIGN] = "assign",     [EXPR_CALL] = "call",
        [EXPR_BUILTIN] = "built-in",    [EXPR_FUNCTION] = "function",
    };

    dump_heading(dump, kinds[expr->kind], expr->at, depth);
    add_detail(dump, expr);
    add(dump, " : %T", expr->type);

    if (expr->flags & IS_POSTFIX)
        add(dump, ", postfix");
    if (expr->flags & IS_SPECIALIZATION)
        add(dump, ", specialized");
    if (expr->flags & IS_NONUNIFORM)
        add(dump, ", nonuniform");
}

/* `expr` may be null. */
static void dump_expr(Dump *dump, const Expr *expr, unsigned depth)
{
    /* Go down the first operands with a loop, since a chain of them may be very long. */
    uint32_t outer_count = dump->unfinished.count;
    while (expr) {
        dump_node(dump, expr, depth);
        VECTOR_PUSH(dump->text->arena, dump->unfinished, (Expr *)expr);
        expr = expr->count ? expr->operands[0] : NULL;
        depth++;
    }

    /* Come back up, with the other operands. */
    while (dump->unfinished.count > outer_count) {
        const Expr *parent = dump->unfinished.items[--dump->unfinished.count];
        for (uint32_t i = 1; i < parent->count; i++)
            dump_expr(dump, parent->operands[i], depth);
        depth--;
    }
}

/* Declarations */

static void add_layout(Dump *dump, const LayoutItem *layout)
{
    if (!layout)
        return;

    add(dump, "layout(");
    for (const LayoutItem *item = layout; item; item = item->next) {
        add(dump, "%s", known_text(item->row->spelling));
        if (item->row->has_value)
            add(dump, " = %u", item->value);
        if (item->next)
            add(dump, ", ");
    }
    add(dump, ") ");
}

static void add_declaration(Dump *dump, const Qualifiers *qualifiers, const Type *type, const Name *name)
{
    static const char precisions[][9] = {
        [PRECISION_LOWP] = "lowp ", [PRECISION_MEDIUMP] = "mediump ", [PRECISION_HIGHP] = "highp "};

    add_layout(dump, qualifiers->layout);
    for (uint64_t flags = qualifiers->flags; flags; flags &= flags - 1)
        add(dump, "%s ", qualifier_spelling(flags));
    if (qualifiers->storage != STORAGE_NONE)
        add(dump, "%s ", storage_spelling(qualifiers->storage));

    add(dump, "%s%T", precisions[qualifiers->precision], type);
    if (name)
        add(dump, " %N", name);
}

static void dump_symbol(Dump *dump, const char *role, const Symbol *symbol, unsigned depth)
{
    begin_line(dump, symbol->at, depth);
    add(dump, "%s ", role);
    add_declaration(dump, &symbol->qualifiers, symbol->type, symbol->name);
}

/* Statements */

static void dump_statements(Dump *dump, const Stmt *list, unsigned depth);

static void dump_statement_heading(Dump *dump, const Stmt *stmt, unsigned depth)
{
    static const char kinds[][22] = {
        [STMT_IF] = "if",
        [STMT_LOOP] = "loop",
        [STMT_DO] = "do while",
        [STMT_SWITCH] = "switch",
        [STMT_CASE] = "case",
        [STMT_BREAK] = "break",
        [STMT_CONTINUE] = "continue",
        [STMT_RETURN] = "return",
        [STMT_DISCARD] = "discard",
        [STMT_DEMOTE] = "demote",
        [STMT_TERMINATE_INVOCATION] = "terminateInvocation",
        [STMT_TERMINATE_RAY] = "terminateRayEXT",
        [STMT_IGNORE_INTERSECTION] = "ignoreIntersectionEXT",
    };

    if (stmt->kind == STMT_DECLARE)
        dump_symbol(dump, "declare", stmt->symbol, depth);
    else if (stmt->kind == STMT_CASE && !stmt->value)
        dump_heading(dump, "default", stmt->at, depth);
    else
        dump_heading(dump, kinds[stmt->kind], stmt->at, depth);

    for (const Attribute *attribute = stmt->attributes; attribute; attribute = attribute->next)
        add(dump, " [[%s]]", known_text(attribute->known));
}

/* Leaves out the else of an `if`. */
static void dump_statement(Dump *dump, const Stmt *stmt, unsigned depth)
{
    if (stmt->kind == STMT_EXPRESSION) {
        dump_expr(dump, stmt->value, depth);
        return;
    }
    if (stmt->kind == STMT_BLOCK) {
        dump_statements(dump, stmt->body, depth);
        return;
    }

    dump_statement_heading(dump, stmt, depth);
    if (stmt->kind == STMT_LOOP)
        dump_statements(dump, stmt->otherwise, depth + 1);
    dump_expr(dump, stmt->value, depth + 1);

    if (stmt->body) {
        dump_heading(dump, "body", 0, depth + 1);
        dump_statements(dump, stmt->body, depth + 2);
    }
    if (stmt->kind == STMT_LOOP && stmt->step) {
        dump_heading(dump, "step", 0, depth + 1);
        dump_expr(dump, stmt->step, depth + 2);
    }
}

/* An `else if` is indented no further than the first `if`. */
static void dump_else_chain(Dump *dump, const Stmt *stmt, unsigned depth)
{
    while (stmt->kind == STMT_IF && stmt->otherwise) {
        stmt = stmt->otherwise;
        dump_heading(dump, "else", 0, depth);
        dump_statement(dump, stmt, stmt->kind == STMT_IF ? depth : depth + 1);
    }
}

static void dump_statements(Dump *dump, const Stmt *list, unsigned depth)
{
    for (const Stmt *stmt = list; stmt; stmt = stmt->next) {
        dump_statement(dump, stmt, depth);
        dump_else_chain(dump, stmt, depth);
    }
}

/* The unit */

static void dump_members(Dump *dump, const Type *block)
{
    for (uint32_t i = 0; i < block->length; i++) {
        const Member *member = &block->structure->members[i];
        dump_heading(dump, "member ", member->at, 1);
        add_declaration(dump, &member->qualifiers, member->type, member->name);
    }
}

static void dump_global(Dump *dump, const Symbol *variable)
{
    dump_symbol(dump, "global", variable, 0);

    const Type *type = type_without_arrays(variable->type);
    if (type_is_block(type))
        dump_members(dump, type);
    dump_expr(dump, variable->value, 1);
}

static void dump_function(Dump *dump, const Function *function)
{
    dump_heading(dump, "function ", function->at, 0);
    add_declaration(dump, &function->qualifiers, function->result, function->name);

    for (uint32_t i = 0; i < function->parameters.count; i++)
        dump_symbol(dump, "parameter", function->parameters.items[i], 1);
    dump_statements(dump, function->body, 1);
}

static void dump_stage_layout(Dump *dump, const LayoutItem *layout, const char *storage)
{
    if (!layout)
        return;

    begin_line(dump, layout->at, 0);
    add_layout(dump, layout);
    add(dump, "%s", storage);
}

void unit_dump(const Unit *unit, Sources *sources, Text *text)
{
    const Language *language = unit->language;
    Dump dump = {.text = text, .sources = sources};
    add(&dump, "%s shader, version %u%s", stage_description(language->stage), language->version,
        language->is_es ? " es" : "");
    dump_stage_layout(&dump, unit->inputs, "in");
    dump_stage_layout(&dump, unit->outputs, "out");

    for (uint32_t i = 0; i < unit->globals.count; i++)
        dump_global(&dump, unit->globals.items[i]);

    if (unit->initializer.body) {
        dump_heading(&dump, "initialisers", 0, 0);
        dump_statements(&dump, unit->initializer.body, 1);
    }

    for (uint32_t i = 0; i < unit->functions.count; i++)
        if (unit->functions.items[i]->body)
            dump_function(&dump, unit->functions.items[i]);

    add(&dump, "\n");
    text_string(text);
}
