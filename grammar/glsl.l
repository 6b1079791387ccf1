/* The scanner: one file's text to preprocessing tokens, in place.
 *
 * It knows no keywords, which are a property of the interned name, and gives numbers no value. Every prefix of a token
 * is itself matched by some rule, so flex never backs up; the build checks that. */

%option reentrant 8bit never-interactive nodefault warn
%option noyywrap noinput nounput nounistd noyyalloc noyyrealloc noyyfree
%option extra-type="Scanner *" prefix="demi_yy"

%top{
#include "base/limits.h"
#include "preprocess/scanner.h"
}

%{
#define YY_DECL void scanner_next(yyscan_t yyscanner, Token *token)
#define YY_FATAL_ERROR(message) report_fatal(yyget_extra(yyscanner)->language->diagnostics, 0, "%s", message)

/* flex would end each match with a NUL, but the text has to stay as it is. */
#undef YY_DO_BEFORE_ACTION
#define YY_DO_BEFORE_ACTION         \
    do {                            \
        yytext = yy_bp;             \
        yyg->yy_hold_char = *yy_cp; \
        yyg->yy_c_buf_p = yy_cp;    \
    } while (0)

/* Each of these returns the match as a token. Its kind says how a PLAIN one is spelt, and a SPELT one has a name. */
#define PLAIN(kind) RETURN_TOKEN(kind, NULL)
#define SPELT(kind) RETURN_TOKEN(kind, intern_match(yyscanner, kind))
#define RETURN_TOKEN(kind, name)                  \
    do {                                          \
        make_token(yyscanner, token, kind, name); \
        return;                                   \
    } while (0)

/* Passes over the comment that the match opens, which counts as a space. */
#define PASS_COMMENT(skip)                      \
    do {                                        \
        pass_splices(yyextra, yytext);          \
        seek(yyscanner, skip(yyextra, yytext)); \
        yyextra->flags |= TOKEN_FOLLOWS_SPACE;  \
    } while (0)

static inline void seek(yyscan_t yyscanner, char *cursor);
static inline void pass_splices(Scanner *scanner, const char *at);
static inline void make_token(yyscan_t yyscanner, Token *token, TokenKind kind, Name *name);
static inline Name *intern_match(yyscan_t yyscanner, TokenKind kind);
static inline char *identifier_end(char *rest);
static char *hexadecimal_end(char *text, char *end);
%}

/* A number takes in any letters and digits after it, so that a bad suffix is one error in one token. */
digit       [0-9]
hex         [0-9a-fA-F]
tail        [0-9a-zA-Z_]*
decimal     ({digit}+(\.{digit}*)?|\.{digit}+)([eE][-+])?{tail}
hexadecimal 0[xX]{hex}*(\.{hex}*)?([pP][-+])?{tail}

/* A string without its closing quote. It cannot hold a NUL, since at each one flex would match from the start again. */
open_string \"([^"\\\n\0]|\\[^\n\0])*

%%

[ \t\v\f\r]+    { yyextra->flags |= TOKEN_FOLLOWS_SPACE; }
\n[ \t]*        {
                    if (yyextra->is_in_directive) {
                        seek(yyscanner, yytext);
                        PLAIN(PP_NEWLINE);
                    }
                    pass_splices(yyextra, yytext);
                    yyextra->flags |= TOKEN_STARTS_LINE | TOKEN_FOLLOWS_SPACE;
                }
"//"            { PASS_COMMENT(skip_line_comment); }
"/*"            { PASS_COMMENT(skip_block_comment); }

[a-zA-Z_]       { seek(yyscanner, identifier_end(yy_cp)); SPELT(PP_IDENTIFIER); }
{hexadecimal}   { seek(yyscanner, hexadecimal_end(yytext, yy_cp)); SPELT(PP_NUMBER); }
{decimal}       { SPELT(PP_NUMBER); }
{open_string}\" { SPELT(PP_STRING); }

"("             { PLAIN(PP_LEFT_PAREN); }
")"             { PLAIN(PP_RIGHT_PAREN); }
"["             { PLAIN(PP_LEFT_BRACKET); }
"]"             { PLAIN(PP_RIGHT_BRACKET); }
"{"             { PLAIN(PP_LEFT_BRACE); }
"}"             { PLAIN(PP_RIGHT_BRACE); }
"."             { PLAIN(PP_DOT); }
","             { PLAIN(PP_COMMA); }
":"             { PLAIN(PP_COLON); }
";"             { PLAIN(PP_SEMICOLON); }
"?"             { PLAIN(PP_QUESTION); }
"!"             { PLAIN(PP_BANG); }
"~"             { PLAIN(PP_TILDE); }
"+"             { PLAIN(PP_PLUS); }
"-"             { PLAIN(PP_MINUS); }
"*"             { PLAIN(PP_STAR); }
"/"             { PLAIN(PP_SLASH); }
"%"             { PLAIN(PP_PERCENT); }
"<"             { PLAIN(PP_LESS); }
">"             { PLAIN(PP_GREATER); }
"|"             { PLAIN(PP_BAR); }
"^"             { PLAIN(PP_CARET); }
"&"             { PLAIN(PP_AMPERSAND); }
"="             { PLAIN(PP_ASSIGN); }
"<<"            { PLAIN(PP_SHIFT_LEFT); }
">>"            { PLAIN(PP_SHIFT_RIGHT); }
"++"            { PLAIN(PP_INCREMENT); }
"--"            { PLAIN(PP_DECREMENT); }
"<="            { PLAIN(PP_LESS_EQUAL); }
">="            { PLAIN(PP_GREATER_EQUAL); }
"=="            { PLAIN(PP_EQUAL); }
"!="            { PLAIN(PP_NOT_EQUAL); }
"&&"            { PLAIN(PP_AND); }
"||"            { PLAIN(PP_OR); }
"^^"            { PLAIN(PP_XOR); }
"+="            { PLAIN(PP_PLUS_ASSIGN); }
"-="            { PLAIN(PP_MINUS_ASSIGN); }
"*="            { PLAIN(PP_STAR_ASSIGN); }
"/="            { PLAIN(PP_SLASH_ASSIGN); }
"%="            { PLAIN(PP_PERCENT_ASSIGN); }
"<<="           { PLAIN(PP_SHIFT_LEFT_ASSIGN); }
">>="           { PLAIN(PP_SHIFT_RIGHT_ASSIGN); }
"&="            { PLAIN(PP_AMPERSAND_ASSIGN); }
"^="            { PLAIN(PP_CARET_ASSIGN); }
"|="            { PLAIN(PP_BAR_ASSIGN); }
"#"             { PLAIN(PP_HASH); }
"##"            { PLAIN(PP_PASTE); }
"..."           { PLAIN(PP_ELLIPSIS); }

    /* Unfinished tokens, a whole UTF-8 character, and any other byte. */
{open_string}\\?        |
".."                    |
[\xC0-\xFF][\x80-\xBF]* |
.                       { SPELT(PP_OTHER); }

<<EOF>>         {
                    yytext = yyextra->file->text + yyextra->file->size;
                    seek(yyscanner, yytext);
                    pass_splices(yyextra, yytext);
                    PLAIN(yyextra->is_in_directive ? PP_NEWLINE : PP_END);
                }

%%

/* What the rules call. flex's macros, such as yytext and yyextra, need its state in a variable named yyg. In that state
 * yy_c_buf_p is the cursor, and yy_hold_char is the byte that flex stores there before it goes on. */

static inline void seek(yyscan_t yyscanner, char *cursor)
{
    struct yyguts_t *yyg = yyscanner;
    yyg->yy_c_buf_p = cursor;
    yyg->yy_hold_char = *cursor;
}

/* Most files have no splices, and are spared the call. */
static inline void pass_splices(Scanner *scanner, const char *at)
{
    if (scanner->file->splices.count)
        skip_splices(scanner, at);
}

static inline void make_token(yyscan_t yyscanner, Token *token, TokenKind kind, Name *name)
{
    struct yyguts_t *yyg = yyscanner;
    Scanner *scanner = yyextra;
    Location at = scanner_location(scanner, yytext);
    *token = (Token){.kind = (uint8_t)kind, .flags = scanner->flags, .at = at, .name = name};

    /* A space after the token is passed over here, which costs far less than a match of its own. */
    bool has_space = yyg->yy_hold_char == ' ';
    scanner->flags = has_space ? TOKEN_FOLLOWS_SPACE : 0;
    if (has_space)
        seek(yyscanner, yyg->yy_c_buf_p + 1);
}

static void check_length(const Scanner *scanner, TokenKind kind, const char *text, size_t length)
{
    Diagnostics *diagnostics = scanner->language->diagnostics;
    Location at = scanner_location(scanner, text);
    if (kind == PP_STRING || kind == PP_OTHER)
        enforce_limit(diagnostics, at, length, LIMIT_STRING_LENGTH, "characters in a string");
    else
        enforce_limit(diagnostics, at, length, LIMIT_NAME_LENGTH, "characters in a name or number");
}

static inline Name *intern_match(yyscan_t yyscanner, TokenKind kind)
{
    struct yyguts_t *yyg = yyscanner;
    size_t length = (size_t)(yyg->yy_c_buf_p - yytext);
    if (length > LIMIT_NAME_LENGTH) /* the lower of the two limits */
        check_length(yyextra, kind, yytext, length);
    return name_intern(yyextra->names, yytext, length);
}

/* Identifiers are most of a shader's bytes. flex matches only the first letter of one, since each of its steps has to
 * wait for the one before, and the steps of this loop do not. */
static inline char *identifier_end(char *rest)
{
    /* The ASCII table, 32 characters to a row. */
    static const char continues_identifier[256] = "................................"
                                                  "................xxxxxxxxxx......"
                                                  ".xxxxxxxxxxxxxxxxxxxxxxxxxx....x"
                                                  ".xxxxxxxxxxxxxxxxxxxxxxxxxx.....";
    while (continues_identifier[(unsigned char)*rest] == 'x')
        rest++;
    return rest;
}

/* Returns where a match of {hexadecimal} should end. The point in 0xF.rgb starts a swizzle. It is a part of the number
 * if a digit comes after it, or if the match ends with the f of a suffix, as in 0x1.8p0 and 0x1.Ahf. */
static char *hexadecimal_end(char *text, char *end)
{
    char *point = memchr(text, '.', (size_t)(end - text));
    if (!point || end[-1] == 'f')
        return end;

    for (const char *at = point; at < end; at++)
        if (*at >= '0' && *at <= '9')
            return end;
    return point;
}

/* What preprocess/scanner.h declares */

char *scanner_cursor(const Scanner *scanner)
{
    const struct yyguts_t *yyg = scanner->flex;
    return yyg->yy_c_buf_p;
}

void scanner_seek(Scanner *scanner, char *cursor)
{
    seek(scanner->flex, cursor);
}

void scanner_open(Scanner *scanner, SourceFile *file, Names *names, Language *language)
{
    *scanner = (Scanner){.file = file, .names = names, .language = language, .flags = TOKEN_STARTS_LINE};
    yylex_init_extra(scanner, &scanner->flex);
    yy_scan_buffer(file->text, file->size + 2, scanner->flex); /* with the two NULs that mark its end */
}

uint32_t scanner_token_length(Arena *arena, const char *text, uint32_t size)
{
    if (size == 0 || (unsigned char)text[0] <= ' ')
        return 1;

    bool starts_with_slash = size >= 2 && text[0] == '/';
    if (starts_with_slash && (text[1] == '/' || text[1] == '*'))
        return 1;

    /* The scanner reads from a copy that ends as a file does. The copy is too short to pass a limit, so nothing is
     * reported, and no Language is needed. */
    char copy[LIMIT_NAME_LENGTH + 2] = {0};
    SourceFile file = {.text = copy, .size = MIN(size, LIMIT_NAME_LENGTH)};
    memcpy(copy, text, file.size);

    Names names = {.arena = arena};
    Scanner scanner;
    scanner_open(&scanner, &file, &names, NULL);

    Token token;
    scanner_next(scanner.flex, &token);
    return token.name ? token.name->length : (uint32_t)strlen(token_spelling(&token));
}

/* flex's memory, which comes from the arena */

void *yyalloc(yy_size_t size, yyscan_t yyscanner)
{
    return arena_take(yyget_extra(yyscanner)->names->arena, size);
}

/* flex reallocates only buffers that it owns, and a stack of more than one. Neither occurs here. */
void *yyrealloc(void *block, yy_size_t size, yyscan_t yyscanner)
{
    (void)block;
    (void)size;
    YY_FATAL_ERROR("the scanner tried to grow its buffer");
}

void yyfree(void *block, yyscan_t yyscanner)
{
    (void)block;
    (void)yyscanner;
}
