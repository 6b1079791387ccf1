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
#define YY_FATAL_ERROR(message) report_fatal(yyget_extra(yyscanner)->diagnostics, 0, "%s", message)

/* flex ends each match with a NUL; finish() puts the character back. */
#define FINISH(kind, name) do { finish(yyscanner, token, kind, name); return; } while (0)
#define PLAIN(kind) FINISH(kind, NULL)
#define SPELT(kind) FINISH(kind, spelling(yyscanner))
#define RESTORE() (*yyg->yy_c_buf_p = yyg->yy_hold_char)
#define RESUME_AT(cursor) (RESTORE(), scanner_seek(yyextra, cursor), yyextra->flags |= TOKEN_FOLLOWS_SPACE)

static inline void finish(yyscan_t yyscanner, Token *token, TokenKind kind, Name *name);
static inline Name *spelling(yyscan_t yyscanner);
static int hex_length(const char *text, int length);
%}

digit       [0-9]
hex         [0-9a-fA-F]
tail        [0-9a-zA-Z_]*
decimal     ({digit}+(\.{digit}*)?|\.{digit}+)([eE][-+])?{tail}
hexadecimal 0[xX]{hex}*(\.{hex}*)?([pP][-+])?{tail}
text        \"([^"\\\n]|\\.)*

%%

[ \t\v\f\r]+    { yyextra->flags |= TOKEN_FOLLOWS_SPACE; }
\n[ \t]*        {
                    if (yyextra->is_in_directive) {
                        yyless(0);
                        PLAIN(PP_NEWLINE);
                    }
                    yyextra->flags |= TOKEN_STARTS_LINE | TOKEN_FOLLOWS_SPACE;
                }
"//"            { RESUME_AT(skip_line_comment(yyextra, yytext)); }
"/*"            { RESUME_AT(skip_block_comment(yyextra, yytext)); }

[a-zA-Z_]{tail} { SPELT(PP_IDENTIFIER); }
{hexadecimal}   { int length = hex_length(yytext, yyleng); yyless(length); SPELT(PP_NUMBER); }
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
            scanner_seek(yyextra, yytext = yyextra->file->text + yyextra->file->size);
            PLAIN(yyextra->is_in_directive ? PP_NEWLINE : PP_END);
        }

%%

static inline Location match_location(yyscan_t yyscanner)
{
    struct yyguts_t *yyg = yyscanner;
    return yyextra->file->start + (uint32_t)(yytext - yyextra->file->text);
}

static inline void finish(yyscan_t yyscanner, Token *token, TokenKind kind, Name *name)
{
    struct yyguts_t *yyg = yyscanner;
    RESTORE();
    *token = (Token){.kind = (uint8_t)kind, .flags = yyextra->flags, .at = match_location(yyscanner), .name = name};
    yyextra->flags = 0;
}

static inline Name *spelling(yyscan_t yyscanner)
{
    struct yyguts_t *yyg = yyscanner;
    RESTORE();
    return name_intern(yyextra->names, yytext, (size_t)yyleng);
}

/* The point in 0xF.rgb starts a swizzle; in 0x1.8p0hf or 0x1.8hf it is meant as part of the number. */
static int hex_length(const char *text, int length)
{
    const char *point = strchr(text, '.');
    return point && !strpbrk(point, "0123456789") && text[length - 1] != 'f' ? (int)(point - text) : length;
}

char *scanner_cursor(const Scanner *scanner)
{
    return ((struct yyguts_t *)scanner->flex)->yy_c_buf_p;
}

void scanner_seek(Scanner *scanner, char *cursor)
{
    struct yyguts_t *yyg = scanner->flex;
    yyg->yy_c_buf_p = cursor;
    yyg->yy_hold_char = *cursor;
}

void scanner_open(Scanner *scanner, SourceFile *file, Names *names, Diagnostics *diagnostics)
{
    *scanner = (Scanner){.file = file, .names = names, .diagnostics = diagnostics, .flags = TOKEN_STARTS_LINE};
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
