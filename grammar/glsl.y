/* GLSL's syntax. Each action is one call into src/check, which types and folds at once.
 *
 * Only a cast needs feedback from the checker. A type that starts a statement is parsed as an expression, since an
 * expression followed by an identifier is never otherwise legal, and the action checks that it names a type.
 *
 * The items of a list, such as arguments, sizes, members or parameters, are pushed on one of the checker's stacks. The
 * list's value is the index at which it starts there, so an empty list's is the stack's count.
 *
 * A head is the qualifiers and the type that start a declaration, which all of its declarators share. */

%require "3.6"
%expect 0
%define api.pure full
%define api.prefix {demi_parser_}
%define api.token.prefix {TOKEN_}
%define api.token.raw
%define api.location.type {SourceRange}
%define parse.error custom
%locations
%param {Feed *feed}
%parse-param {Checker *c}

%code requires {
#include "base/source.h"

typedef struct Feed Feed;
typedef struct Checker Checker;
}

%code {
#include "check/declaration/declaration.h"
#include "check/expression/expression.h"
#include "check/interface/interface.h"
#include "check/lookup/lookup.h"
#include "check/qualifier/qualifier.h"
#include "check/statement/statement.h"
#include "parse/feed.h"

/* A rule's range runs from its first token to its last. An empty rule takes the range of what comes before it. */
#define YYLLOC_DEFAULT(result, rhs, count) \
    ((result) = (SourceRange){YYRHSLOC(rhs, (count) ? 1 : 0).first, YYRHSLOC(rhs, count).last})

/* The parser's stack grows in the arena. */
#define YYMAXDEPTH LIMIT_PARSER_DEPTH
#define YYMALLOC(size) arena_take(c->arena, size)
#define YYFREE(block) (void)(block)

/* Notes which tokens an expression was made from, so that a message can underline them (src/parse/ranges.h). */
#define SPAN(expr) ranges_note(&feed->ranges, yyloc, expr)

/* Skips the rest of what had a syntax error (src/parse/recovery.c), starting with any lookahead token. */
#define RECOVER(level)                                                \
    do {                                                              \
        feed_recover(feed, level, yychar != TOKEN_DEMI_PARSER_EMPTY); \
        yyclearin;                                                    \
    } while (0)
}

%union {
    uint32_t number;
    Name *name;
    const struct Keyword *keyword;
    struct Expr *expr;
    struct Stmt *stmt;
    struct Head *head;
    struct Function *function;
    struct Attribute *attribute;
    struct Intrinsic *intrinsic;
}

/* The strings are what syntax errors call the tokens. No rule accepts RESERVED. */
%token END 0 "the end of the file"
%token <name> IDENTIFIER "a name" NUMBER "a number" STRING "a string"
%token <keyword> TYPE "a type" GENERIC_TYPE QUALIFIER BOOLEAN NONUNIFORM
%token <keyword> INTRINSIC_QUALIFIER INTRINSIC_MODE INTRINSIC_TYPE
%token IF ELSE FOR WHILE "while" DO BREAK CONTINUE RETURN STRUCT SWITCH DEFAULT CASE DISCARD DEMOTE PRECISION LAYOUT
%token TERMINATE_INVOCATION TERMINATE_RAY IGNORE_INTERSECTION CAST RESERVED
%token LEFT_PAREN "(" RIGHT_PAREN ")" LEFT_BRACKET "[" RIGHT_BRACKET "]" LEFT_BRACE "{" RIGHT_BRACE "}"
%token DOT "." COMMA "," COLON ":" SEMICOLON ";" QUESTION "?" BANG "!" TILDE "~" PLUS "+" MINUS "-" STAR "*" SLASH "/"
%token PERCENT "%" LESS "<" GREATER ">" BAR "|" CARET "^" AMPERSAND "&" ASSIGN "=" SHIFT_LEFT "<<" SHIFT_RIGHT ">>"
%token INCREMENT "++" DECREMENT "--" LESS_EQUAL "<=" GREATER_EQUAL ">=" EQUAL "==" NOT_EQUAL "!=" AND "&&" OR "||"
%token XOR "^^" PLUS_ASSIGN "+=" MINUS_ASSIGN "-=" STAR_ASSIGN "*=" SLASH_ASSIGN "/=" PERCENT_ASSIGN "%="
%token SHIFT_LEFT_ASSIGN "<<=" SHIFT_RIGHT_ASSIGN ">>=" AMPERSAND_ASSIGN "&=" CARET_ASSIGN "^=" BAR_ASSIGN "|="

%type <expr> expr sequence optional_sequence type specifier builtin_type struct struct_type initializer type_argument
%type <expr> parenthesized intrinsic_argument
%type <number> arguments initializers type_arguments intrinsic_arguments sizes members parameters parameter_list jump
%type <number> scope loop_scope do_scope block_scope
%type <name> layout_name
%type <head> head qualifiers no_qualifiers layout_items declarators requalified member_head member_declarators
%type <head> inline_block
%type <stmt> declaration statement simple_statement control scoped block statements condition optional_condition switch
%type <function> prototype signature function_head
%type <attribute> attributes attribute_list attribute
%type <intrinsic> intrinsic

/* These run as the parser pops its stack after a syntax error. Recovery must know which brackets are still open, which
 * names may have been about to be declared, and which scopes to leave. */
%destructor { feed_abandon(feed, yykind); } "(" ")" "{" "}" FOR
%destructor { scope_poison(c, $$); } IDENTIFIER
%destructor { scope_close(c, $$); } scope loop_scope do_scope block_scope
%destructor { scope_close(c, 1); } function_head

/* From loosest to tightest (GLSL 5.1). THEN gives an `else` to the nearest `if`. TYPE_ARGUMENT binds more tightly than
 * ">", so that a ">" closes the arguments of a type such as coopmat<...>, and is no comparison. */
%precedence THEN
%precedence ELSE
%right "=" "+=" "-=" "*=" "/=" "%=" "<<=" ">>=" "&=" "^=" "|=" "?"
%left "||"
%left "^^"
%left "&&"
%left "|"
%left "^"
%left "&"
%left "==" "!="
%left "<" ">" "<=" ">="
%precedence TYPE_ARGUMENT
%left "<<" ">>"
%left "+" "-"
%left "*" "/" "%"
%precedence PREFIX
%precedence "++" "--" "." "[" "("

%%

unit
  : %empty
  | unit global                         { ranges_forget(&feed->ranges); }
  ;

global
  : declaration                         { declare_at_top(c, $1); }
  | function_head block                 { function_end(c, $1, $2); }
  | expr ";"                            { declare_type_alone(c, $1); }
  | INTRINSIC_MODE intrinsic ";"        { intrinsic_declare_mode(c, $1, $2); }
  | ";"                                 { check_require(c, @1.first, FEATURE_EMPTY_DECLARATIONS); }
  | error                               { RECOVER(RECOVER_GLOBAL); }
  ;

/* Expressions */

expr
  : IDENTIFIER                              { $$ = SPAN(expr_name(c, @1.first, $1)); }
  | NUMBER                                  { $$ = SPAN(expr_number(c, @1.first, $1)); }
  | BOOLEAN                                 { $$ = SPAN(expr_boolean(c, @1.first, $1)); }
  | STRING                                  { $$ = SPAN(expr_string(c, @1.first, $1)); }
  | builtin_type                            { $$ = SPAN($1); }
  | parenthesized                           { $$ = SPAN(expr_parenthesized(c, $1)); }
  | parenthesized CAST expr %prec PREFIX    { $$ = SPAN(expr_cast(c, $1, $3)); }
  | NONUNIFORM "(" expr ")"                 { $$ = SPAN(expr_qualified(c, @1.first, $1, $3)); }
  | expr "(" ")"                            { $$ = SPAN(expr_call(c, @2.first, $1, c->list.count)); }
  | expr "(" arguments ")"                  { $$ = SPAN(expr_call(c, @2.first, $1, $3)); }
  | expr "[" optional_sequence "]"          { $$ = SPAN(expr_subscript(c, @2.first, $1, $3)); }
  | expr "." IDENTIFIER                     { $$ = SPAN(expr_field(c, @3.first, $1, $3)); }
  | expr "++"                               { $$ = SPAN(expr_increment(c, @2.first, OP_ADD, $1, IS_POSTFIX)); }
  | expr "--"                               { $$ = SPAN(expr_increment(c, @2.first, OP_SUBTRACT, $1, IS_POSTFIX)); }
  | "++" expr %prec PREFIX                  { $$ = SPAN(expr_increment(c, @1.first, OP_ADD, $2, 0)); }
  | "--" expr %prec PREFIX                  { $$ = SPAN(expr_increment(c, @1.first, OP_SUBTRACT, $2, 0)); }
  | "+" expr %prec PREFIX                   { $$ = SPAN(expr_unary(c, @1.first, OP_PLUS, $2)); }
  | "-" expr %prec PREFIX                   { $$ = SPAN(expr_unary(c, @1.first, OP_NEGATE, $2)); }
  | "!" expr %prec PREFIX                   { $$ = SPAN(expr_unary(c, @1.first, OP_NOT, $2)); }
  | "~" expr %prec PREFIX                   { $$ = SPAN(expr_unary(c, @1.first, OP_COMPLEMENT, $2)); }
  | expr "*" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_MULTIPLY, $1, $3)); }
  | expr "/" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_DIVIDE, $1, $3)); }
  | expr "%" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_REMAINDER, $1, $3)); }
  | expr "+" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_ADD, $1, $3)); }
  | expr "-" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_SUBTRACT, $1, $3)); }
  | expr "<<" expr                          { $$ = SPAN(expr_binary(c, @2.first, OP_SHIFT_LEFT, $1, $3)); }
  | expr ">>" expr                          { $$ = SPAN(expr_binary(c, @2.first, OP_SHIFT_RIGHT, $1, $3)); }
  | expr "<" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_LESS, $1, $3)); }
  | expr ">" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_GREATER, $1, $3)); }
  | expr "<=" expr                          { $$ = SPAN(expr_binary(c, @2.first, OP_LESS_EQUAL, $1, $3)); }
  | expr ">=" expr                          { $$ = SPAN(expr_binary(c, @2.first, OP_GREATER_EQUAL, $1, $3)); }
  | expr "==" expr                          { $$ = SPAN(expr_binary(c, @2.first, OP_EQUAL, $1, $3)); }
  | expr "!=" expr                          { $$ = SPAN(expr_binary(c, @2.first, OP_NOT_EQUAL, $1, $3)); }
  | expr "&" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_BIT_AND, $1, $3)); }
  | expr "^" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_BIT_XOR, $1, $3)); }
  | expr "|" expr                           { $$ = SPAN(expr_binary(c, @2.first, OP_BIT_OR, $1, $3)); }
  | expr "&&" expr                          { $$ = SPAN(expr_binary(c, @2.first, OP_AND, $1, $3)); }
  | expr "^^" expr                          { $$ = SPAN(expr_binary(c, @2.first, OP_XOR, $1, $3)); }
  | expr "||" expr                          { $$ = SPAN(expr_binary(c, @2.first, OP_OR, $1, $3)); }
  | expr "?" sequence ":" expr %prec "?"    { $$ = SPAN(expr_select(c, @2.first, $1, $3, $5)); }
  | expr "=" expr                           { $$ = SPAN(expr_assign(c, @2.first, OP_NONE, $1, $3)); }
  | expr "+=" expr                          { $$ = SPAN(expr_assign(c, @2.first, OP_ADD, $1, $3)); }
  | expr "-=" expr                          { $$ = SPAN(expr_assign(c, @2.first, OP_SUBTRACT, $1, $3)); }
  | expr "*=" expr                          { $$ = SPAN(expr_assign(c, @2.first, OP_MULTIPLY, $1, $3)); }
  | expr "/=" expr                          { $$ = SPAN(expr_assign(c, @2.first, OP_DIVIDE, $1, $3)); }
  | expr "%=" expr                          { $$ = SPAN(expr_assign(c, @2.first, OP_REMAINDER, $1, $3)); }
  | expr "<<=" expr                         { $$ = SPAN(expr_assign(c, @2.first, OP_SHIFT_LEFT, $1, $3)); }
  | expr ">>=" expr                         { $$ = SPAN(expr_assign(c, @2.first, OP_SHIFT_RIGHT, $1, $3)); }
  | expr "&=" expr                          { $$ = SPAN(expr_assign(c, @2.first, OP_BIT_AND, $1, $3)); }
  | expr "^=" expr                          { $$ = SPAN(expr_assign(c, @2.first, OP_BIT_XOR, $1, $3)); }
  | expr "|=" expr                          { $$ = SPAN(expr_assign(c, @2.first, OP_BIT_OR, $1, $3)); }
  ;

/* Only the meaning of what is in the parentheses tells a cast such as (float) -x from a subtraction. This rule is
 * reduced with no lookahead, so it can have CAST come next if that is a type (GL_NV_explicit_typecast). */
parenthesized
  : "(" sequence ")"                    { $$ = feed_note_parenthesized(feed, $2); }
  ;

sequence
  : expr
  | sequence "," expr                   { $$ = SPAN(expr_comma(c, @2.first, $1, $3)); }
  ;

optional_sequence
  : %empty                              { $$ = NULL; }
  | sequence
  ;

arguments
  : expr                                { $$ = list_push(c, $1); }
  | arguments "," expr                  { $$ = $1; list_push(c, $3); }
  ;

initializer
  : expr
  | "{" "}"                             { $$ = SPAN(expr_list(c, @1.first, c->list.count)); }
  | "{" initializers "}"                { $$ = SPAN(expr_list(c, @1.first, $2)); }
  | "{" initializers "," "}"            { $$ = SPAN(expr_list(c, @1.first, $2)); }
  ;

initializers
  : initializer                         { $$ = list_push(c, $1); }
  | initializers "," initializer        { $$ = $1; list_push(c, $3); }
  ;

/* Types */

type
  : specifier
  | type "[" optional_sequence "]"      { $$ = type_expr_array(c, @2.first, $1, $3); }
  ;

specifier
  : builtin_type
  | IDENTIFIER                          { $$ = type_expr_name(c, @1.first, $1); }
  | struct
  ;

builtin_type
  : TYPE                                { $$ = type_expr_keyword(c, @1.first, $1); }
  | GENERIC_TYPE "<" type_arguments ">" { $$ = type_expr_generic(c, @1.first, $1, $3); }
  | INTRINSIC_TYPE intrinsic            { $$ = intrinsic_type(c, $1, $2); }
  ;

type_arguments
  : type_argument                       { $$ = list_push(c, $1); }
  | type_arguments "," type_argument    { $$ = $1; list_push(c, $3); }
  ;

type_argument
  : expr %prec TYPE_ARGUMENT
  ;

/* The brackets after a declared name. */
sizes
  : %empty                              { $$ = c->list.count; }
  | sizes "[" optional_sequence "]"     { $$ = $1; list_push(c, $3); }
  ;

struct
  : STRUCT IDENTIFIER "{" members "}"   { $$ = declare_struct(c, @2.first, $2, $4); }
  | STRUCT "{" members "}"              { $$ = declare_struct(c, @1.first, NULL, $3); }
  ;

struct_type
  : struct
  | struct_type "[" optional_sequence "]"   { $$ = type_expr_array(c, @2.first, $1, $3); }
  ;

members
  : %empty                              { $$ = members_begin(c); }
  | members member_declarators ";"      { $$ = $1; }
  | members ";"                         { $$ = $1; }
  | members error                       { $$ = $1; RECOVER(RECOVER_MEMBER); }
  ;

member_head
  : type                                { $$ = head_with_type(c, NULL, $1); }
  | qualifiers type                     { $$ = head_with_type(c, $1, $2); }
  ;

member_declarators
  : member_head IDENTIFIER sizes            { $$ = declare_member(c, $1, @2.first, $2, $3); }
  | inline_block IDENTIFIER sizes           { $$ = declare_member(c, $1, @2.first, $2, $3); }
  | member_declarators "," IDENTIFIER sizes { $$ = declare_member(c, $1, @3.first, $3, $4); }
  ;

/* A heap block may define a buffer reference's block where it uses it. */
inline_block
  : qualifiers "{" members "}"          { $$ = declare_inline_reference(c, $1, @2.first, $3); }
  ;

/* Qualifiers */

no_qualifiers
  : %empty                              { $$ = head_new(c); }
  ;

qualifiers
  : QUALIFIER                                   { $$ = qualifier_add(c, head_new(c), @1.first, $1); }
  | NONUNIFORM                                  { $$ = qualifier_add(c, head_new(c), @1.first, $1); }
  | INTRINSIC_QUALIFIER intrinsic               { $$ = intrinsic_add(c, head_new(c), $1, $2); }
  | LAYOUT "(" layout_items ")"                 { $$ = qualifier_add_layout(c, head_new(c), @1.first, $3); }
  | qualifiers QUALIFIER                        { $$ = qualifier_add(c, $1, @2.first, $2); }
  | qualifiers NONUNIFORM                       { $$ = qualifier_add(c, $1, @2.first, $2); }
  | qualifiers INTRINSIC_QUALIFIER intrinsic    { $$ = intrinsic_add(c, $1, $2, $3); }
  | qualifiers LAYOUT "(" layout_items ")"      { $$ = qualifier_add_layout(c, $1, @2.first, $4); }
  ;

layout_items
  : no_qualifiers layout_name               { $$ = layout_parse(c, $1, @2.first, $2, NULL); }
  | no_qualifiers layout_name "=" expr      { $$ = layout_parse(c, $1, @2.first, $2, $4); }
  | layout_items "," layout_name            { $$ = layout_parse(c, $1, @3.first, $3, NULL); }
  | layout_items "," layout_name "=" expr   { $$ = layout_parse(c, $1, @3.first, $3, $5); }
  ;

/* `shared` is a keyword too. */
layout_name
  : IDENTIFIER
  | QUALIFIER                           { $$ = name_of_known(c->names, $1->known); }
  ;

/* The operands of spirv_*(...). `id = 3` parses as an assignment to an unknown name, which the checker takes apart. */
intrinsic
  : intrinsic_open intrinsic_arguments ")"  { $$ = intrinsic_close(c, @1.first, $2); }
  ;

intrinsic_open
  : "("                                 { c->open_intrinsics++; }
  ;

intrinsic_arguments
  : intrinsic_argument                          { $$ = list_push(c, $1); }
  | intrinsic_arguments "," intrinsic_argument  { $$ = $1; list_push(c, $3); }
  ;

intrinsic_argument
  : expr
  | expr "=" "[" arguments "]"          { $$ = expr_assign(c, @2.first, OP_NONE, $1, expr_list(c, @3.first, $4)); }
  ;

attributes
  : "[" "[" attribute_list "]" "]"      { $$ = $3; }
  ;

attribute_list
  : attribute
  | attribute_list "," attribute        { $$ = attribute_join($1, $3); }
  ;

attribute
  : attribute_start IDENTIFIER                  { $$ = attribute_parse(c, @2.first, $2, NULL); }
  | attribute_start IDENTIFIER "(" sequence ")" { $$ = attribute_parse(c, @2.first, $2, $4); }
  ;

/* An attribute's name may be a reserved word. This rule is reduced with no lookahead, so before that name is read. */
attribute_start
  : %empty                              { feed_read_attribute(feed); }
  ;

/* Declarations */

/* The last rule takes a plain type, which has been parsed as an expression. Any other expression is a syntax error. */
head
  : qualifiers type                     { $$ = head_with_type(c, $1, $2); }
  | struct_type                         { $$ = head_with_type(c, NULL, $1); }
  | expr                                { $$ = head_from_expr(c, $1, yylloc.first); if (!$$) YYERROR; }
  ;

declaration
  : declarators ";"                     { $$ = declaration_end(c, $1); }
  | prototype ";"                       { $$ = NULL; function_declare(c, $1); }
  | attributes prototype ";"            { $$ = NULL; function_declare(c, function_with_attributes(c, $2, $1)); }
  | struct_type ";"                     { $$ = NULL; }
  | qualifiers type ";"                 { $$ = NULL; declare_without_names(c, $1, $2); }
  | requalified ";"                     { $$ = NULL; }
  | qualifiers ";"                      { $$ = NULL; declare_defaults(c, $1); }
  | PRECISION QUALIFIER type ";"        { $$ = NULL; precision_declare(c, @2.first, $2, $3); }
  | qualifiers IDENTIFIER "{" members "}" ";"
                                        { $$ = NULL; declare_block(c, $1, @2.first, $2, $4, NULL, c->list.count); }
  | qualifiers IDENTIFIER "{" members "}" IDENTIFIER sizes ";"
                                        { $$ = NULL; declare_block(c, $1, @2.first, $2, $4, $6, $7);
                                          index_move_declaration(c->language->index, $6, @6.first); }
  | qualifiers "{" members "}" IDENTIFIER sizes ";"
                                        { $$ = NULL; declare_block(c, $1, @2.first, NULL, $3, $5, $6);
                                          index_move_declaration(c->language->index, $5, @5.first); }
  ;

declarators
  : head IDENTIFIER sizes                               { $$ = declare_variable(c, $1, @2.first, $2, $3, NULL); }
  | head IDENTIFIER sizes "=" initializer               { $$ = declare_variable(c, $1, @2.first, $2, $3, $5); }
  | declarators "," IDENTIFIER sizes                    { $$ = declare_variable(c, $1, @3.first, $3, $4, NULL); }
  | declarators "," IDENTIFIER sizes "=" initializer    { $$ = declare_variable(c, $1, @3.first, $3, $4, $6); }
  ;

/* As in `invariant a, b;`, whose first name has been parsed as a type. */
requalified
  : qualifiers type "," IDENTIFIER      { $$ = $1;
                                          declare_without_names(c, $1, $2);
                                          declare_again(c, $1, @4.first, $4); }
  | requalified "," IDENTIFIER          { $$ = $1; declare_again(c, $1, @3.first, $3); }
  ;

function_head
  : prototype                           { $$ = function_begin(c, $1); }
  | attributes prototype                { $$ = function_begin(c, function_with_attributes(c, $2, $1)); }
  ;

prototype
  : signature
  | signature attributes                { $$ = function_with_attributes(c, $1, $2); }
  ;

signature
  : head IDENTIFIER "(" parameters ")"  { $$ = function_signature(c, $1, @2.first, $2, $4); }
  ;

parameters
  : %empty                              { $$ = c->parameters.count; }
  | parameter_list
  ;

parameter_list
  : member_head                         { $$ = declare_parameter(c, $1, @1.first, NULL, c->list.count); }
  | member_head IDENTIFIER sizes        { $$ = declare_parameter(c, $1, @2.first, $2, $3); }
  | parameter_list "," member_head      { $$ = $1; declare_parameter(c, $3, @3.first, NULL, c->list.count); }
  | parameter_list "," member_head IDENTIFIER sizes
                                        { $$ = $1; declare_parameter(c, $3, @4.first, $4, $5); }
  ;

/* Statements */

/* Each of these opens a scope, which the action of the rule that uses it closes. */
scope       : %empty { $$ = scope_open(c, SCOPE_PLAIN); };
block_scope : %empty { $$ = scope_open(c, SCOPE_BLOCK); };
loop_scope  : %empty { $$ = scope_open(c, SCOPE_LOOP); };
do_scope    : %empty { $$ = scope_open(c, SCOPE_DO); };

block
  : "{" block_scope statements "}"      { $$ = stmt_block(c, @1.first, $2, $3); }
  ;

statements
  : %empty                              { $$ = NULL; }
  | statements statement                { $$ = stmt_append($1, $2); ranges_forget(&feed->ranges); }
  ;

/* A statement that has a scope of its own, even without braces. */
scoped
  : scope statement                     { $$ = $2; scope_close(c, $1); }
  ;

simple_statement
  : declaration
  | optional_sequence ";"               { $$ = stmt_expression(c, $1); }
  ;

statement
  : simple_statement
  | block
  | control
  | attributes control                  { $$ = stmt_with_attributes(c, $2, $1); }
  | CASE sequence ":"                   { $$ = stmt_case(c, @1.first, $2); }
  | DEFAULT ":"                         { $$ = stmt_case(c, @1.first, NULL); }
  | RETURN optional_sequence ";"        { $$ = stmt_return(c, @1.first, $2); }
  | jump ";"                            { $$ = stmt_jump(c, @1.first, (StmtKind)$1); }
  | error                               { $$ = NULL; RECOVER(RECOVER_STATEMENT); }
  ;

jump
  : BREAK                               { $$ = STMT_BREAK; }
  | CONTINUE                            { $$ = STMT_CONTINUE; }
  | DISCARD                             { $$ = STMT_DISCARD; }
  | DEMOTE                              { $$ = STMT_DEMOTE; }
  | TERMINATE_INVOCATION                { $$ = STMT_TERMINATE_INVOCATION; }
  | TERMINATE_RAY                       { $$ = STMT_TERMINATE_RAY; }
  | IGNORE_INTERSECTION                 { $$ = STMT_IGNORE_INTERSECTION; }
  ;

control
  : IF "(" condition ")" scoped %prec THEN          { $$ = stmt_if(c, @1.first, $3, $5, NULL); }
  | IF "(" condition ")" scoped ELSE scoped         { $$ = stmt_if(c, @1.first, $3, $5, $7); }
  | WHILE "(" loop_scope condition ")" statement    { $$ = stmt_loop(c, @1.first, $3, NULL, $4, NULL, $6); }
  | DO do_scope scoped WHILE "(" sequence ")" ";"   { $$ = stmt_do(c, @1.first, $2, $3, $6); }
  | FOR "(" loop_scope simple_statement optional_condition ";" optional_sequence ")" statement
                                                    { $$ = stmt_loop(c, @1.first, $3, $4, $5, $7, $9); }
  | switch "{" scope { switch_enter(c, $1); } statements "}"
                                                    { $$ = switch_end(c, $1, $3, $5); }
  ;

switch
  : SWITCH "(" sequence ")"             { $$ = switch_begin(c, @1.first, $3); }
  ;

condition
  : sequence                            { $$ = stmt_condition(c, $1); }
  | head IDENTIFIER "=" initializer     { $$ = stmt_declared_condition(c, $1, @2.first, $2, $4); }
  ;

optional_condition
  : %empty                              { $$ = NULL; }
  | condition
  ;

%%

/* Syntax errors. Only this file can see the parser's symbols; src/parse/syntax_error.c words the message. */

/* The tokens that the parser could have taken in place of the one that it met. */
typedef struct {
    yysymbol_kind_t tokens[YYNTOKENS];
    int count;
} ExpectedTokens;

static bool is_expected(const ExpectedTokens *expected, yysymbol_kind_t token)
{
    for (int i = 0; i < expected->count; i++)
        if (expected->tokens[i] == token)
            return true;
    return false;
}

/* Names what is most likely to be missing. Returns null if nothing is likely. */
static const char *describe_missing(const ExpectedTokens *expected)
{
    /* The likeliest come first. */
    static const yysymbol_kind_t likely[] = {
        YYSYMBOL_SEMICOLON,  YYSYMBOL_RIGHT_PAREN, YYSYMBOL_RIGHT_BRACKET, YYSYMBOL_COLON, YYSYMBOL_RIGHT_BRACE,
        YYSYMBOL_IDENTIFIER, YYSYMBOL_LEFT_PAREN,  YYSYMBOL_LEFT_BRACE,    YYSYMBOL_WHILE,
    };

    /* Wherever a number would do, so would any expression. */
    if (is_expected(expected, YYSYMBOL_NUMBER))
        return "an expression";

    for (size_t i = 0; i < COUNT_OF(likely); i++)
        if (is_expected(expected, likely[i]))
            return yysymbol_name(likely[i]);
    return NULL;
}

static int yyreport_syntax_error(const yypcontext_t *context, Feed *feed, Checker *c)
{
    (void)c;

    ExpectedTokens expected;
    expected.count = yypcontext_expected_tokens(context, expected.tokens, YYNTOKENS);
    feed_report_unexpected(feed, describe_missing(&expected));
    return 0;
}
