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
#define YY_DO_BEFORE_ACTION yytext = yy_bp, yyg->yy_hold_char = *yy_cp, yyg->yy_c_buf_p = yy_cp

#define FINISH(kind, name) do { finish(yyscanner, token, kind, name); return; } while (0)
#define PLAIN(kind) FINISH(kind, NULL)
#define SPELT(kind) FINISH(kind, spelling(yyscanner, kind))
#define PASS_SPLICES() (yyextra->file->splices.count ? skip_splices(yyextra, yytext) : (void)0)
#define PASS_COMMENT(skip) (PASS_SPLICES(), seek(yyscanner, skip(yyextra, yytext)), yyextra->flags |= TOKEN_FOLLOWS_SPACE)

static inline void seek(yyscan_t yyscanner, char *cursor);
static inline void finish(yyscan_t yyscanner, Token *token, TokenKind kind, Name *name);
static inline Name *spelling(yyscan_t yyscanner, TokenKind kind);
static char *hex_end(char *text, char *end);
%}

digit       [0-9]
hex         [0-9a-fA-F]
tail        [0-9a-zA-Z_]*
decimal     ({digit}+(\.{digit}*)?|\.{digit}+)([eE][-+])?{tail}
hexadecimal 0[xX]{hex}*(\.{hex}*)?([pP][-+])?{tail}
/* Without NUL, at each of which flex would match from the start again. */
text        \"([^"\\\n\0]|\\[^\n\0])*

%%

[ \t\v\f\r]+    { yyextra->flags |= TOKEN_FOLLOWS_SPACE; }
\n[ \t]*        {
                    if (yyextra->is_in_directive) {
                        seek(yyscanner, yytext);
                        PLAIN(PP_NEWLINE);
                    }
                    PASS_SPLICES();
                    yyextra->flags |= TOKEN_STARTS_LINE | TOKEN_FOLLOWS_SPACE;
                }
"//"            { PASS_COMMENT(skip_line_comment); }
"/*"            { PASS_COMMENT(skip_block_comment); }

[a-zA-Z_]{tail} { SPELT(PP_IDENTIFIER); }
{hexadecimal}   { seek(yyscanner, hex_end(yytext, yy_cp)); SPELT(PP_NUMBER); }
{decimal}       { SPELT(PP_NUMBER); }
{text}\"        { SPELT(PP_STRING); }

"("     { PLAIN(PP_LEFT_PAREN); }
")"     { PLAIN(PP_RIGHT_PAREN); }
"["     { PLAIN(PP_LEFT_BRACKET); }
"]"     { PLAIN(PP_RIGHT_BRACKET); }
"{"     { PLAIN(PP_LEFT_BRACE); }
"}"     { PLAIN(PP_RIGHT_BRACE); }
"."     { PLAIN(PP_DOT); }
","     { PLAIN(PP_COMMA); }
":"     { PLAIN(PP_COLON); }
";"     { PLAIN(PP_SEMICOLON); }
"?"     { PLAIN(PP_QUESTION); }
"!"     { PLAIN(PP_BANG); }
"~"     { PLAIN(PP_TILDE); }
"+"     { PLAIN(PP_PLUS); }
"-"     { PLAIN(PP_MINUS); }
"*"     { PLAIN(PP_STAR); }
"/"     { PLAIN(PP_SLASH); }
"%"     { PLAIN(PP_PERCENT); }
"<"     { PLAIN(PP_LESS); }
">"     { PLAIN(PP_GREATER); }
"|"     { PLAIN(PP_BAR); }
"^"     { PLAIN(PP_CARET); }
"&"     { PLAIN(PP_AMPERSAND); }
"="     { PLAIN(PP_ASSIGN); }
"<<"    { PLAIN(PP_SHIFT_LEFT); }
">>"    { PLAIN(PP_SHIFT_RIGHT); }
"++"    { PLAIN(PP_INCREMENT); }
"--"    { PLAIN(PP_DECREMENT); }
"<="    { PLAIN(PP_LESS_EQUAL); }
">="    { PLAIN(PP_GREATER_EQUAL); }
"=="    { PLAIN(PP_EQUAL); }
"!="    { PLAIN(PP_NOT_EQUAL); }
"&&"    { PLAIN(PP_AND); }
"||"    { PLAIN(PP_OR); }
"^^"    { PLAIN(PP_XOR); }
"+="    { PLAIN(PP_PLUS_ASSIGN); }
"-="    { PLAIN(PP_MINUS_ASSIGN); }
"*="    { PLAIN(PP_STAR_ASSIGN); }
"/="    { PLAIN(PP_SLASH_ASSIGN); }
"%="    { PLAIN(PP_PERCENT_ASSIGN); }
"<<="   { PLAIN(PP_SHIFT_LEFT_ASSIGN); }
">>="   { PLAIN(PP_SHIFT_RIGHT_ASSIGN); }
"&="    { PLAIN(PP_AMPERSAND_ASSIGN); }
"^="    { PLAIN(PP_CARET_ASSIGN); }
"|="    { PLAIN(PP_BAR_ASSIGN); }
"#"     { PLAIN(PP_HASH); }
"##"    { PLAIN(PP_PASTE); }
"..."   { PLAIN(PP_ELLIPSIS); }

    /* Unfinished tokens, a whole UTF-8 character, and any other byte. */
{text}\\?|".."|[\xC0-\xFF][\x80-\xBF]*|. { SPELT(PP_OTHER); }

<<EOF>> {
            seek(yyscanner, yytext = yyextra->file->text + yyextra->file->size);
            PASS_SPLICES();
            PLAIN(yyextra->is_in_directive ? PP_NEWLINE : PP_END);
        }

%%

static inline void seek(yyscan_t yyscanner, char *cursor)
{
    struct yyguts_t *yyg = yyscanner;
    yyg->yy_c_buf_p = cursor;
    yyg->yy_hold_char = *cursor;
}

/* A space after the token is passed over here, which costs far less than a match of its own. */
static inline void finish(yyscan_t yyscanner, Token *token, TokenKind kind, Name *name)
{
    struct yyguts_t *yyg = yyscanner;
    Scanner *scanner = yyextra;
    *token = (Token){.kind = (uint8_t)kind, .flags = scanner->flags, .at = scanner_location(scanner, yytext), .name = name};
    bool has_space = yyg->yy_hold_char == ' ';
    scanner->flags = has_space ? TOKEN_FOLLOWS_SPACE : 0;
    if (has_space)
        seek(yyscanner, yyg->yy_c_buf_p + 1);
}

static inline Name *spelling(yyscan_t yyscanner, TokenKind kind)
{
    struct yyguts_t *yyg = yyscanner;
    size_t length = (size_t)(yyg->yy_c_buf_p - yytext);
    bool is_text = kind == PP_STRING || kind == PP_OTHER;
    if (length > LIMIT_NAME_LENGTH)
        enforce_limit(yyextra->language->diagnostics, scanner_location(yyextra, yytext), length,
                      is_text ? LIMIT_STRING_LENGTH : LIMIT_NAME_LENGTH,
                      is_text ? "characters in a string" : "characters in a name or number");
    return name_intern(yyextra->names, yytext, length);
}

/* The point in 0xF.rgb starts a swizzle; in 0x1.8p0hf or 0x1.8hf it is meant as part of the number. */
static char *hex_end(char *text, char *end)
{
    char *point = memchr(text, '.', (size_t)(end - text));
    if (!point || end[-1] == 'f')
        return end;
    for (const char *at = point; at < end; at++)
        if (*at >= '0' && *at <= '9')
            return end;
    return point;
}

char *scanner_cursor(const Scanner *scanner)
{
    return ((struct yyguts_t *)scanner->flex)->yy_c_buf_p;
}

void scanner_seek(Scanner *scanner, char *cursor)
{
    seek(scanner->flex, cursor);
}

void scanner_open(Scanner *scanner, SourceFile *file, Names *names, Language *language)
{
    *scanner = (Scanner){.file = file, .names = names, .language = language, .flags = TOKEN_STARTS_LINE};
    yylex_init_extra(scanner, &scanner->flex);
    yy_scan_buffer(file->text, file->size + 2, scanner->flex);
}

void *yyalloc(yy_size_t size, yyscan_t yyscanner)
{
    return arena_take(yyget_extra(yyscanner)->names->arena, size);
}

/* flex reallocates only buffers that it owns, and a stack of more than one. Neither occurs here. */
void *yyrealloc(void *block, yy_size_t size, yyscan_t yyscanner)
{
    (void)block, (void)size;
    YY_FATAL_ERROR("the scanner tried to grow its buffer");
}

void yyfree(void *block, yyscan_t yyscanner)
{
    (void)block, (void)yyscanner;
}
