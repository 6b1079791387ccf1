#include "mutant.h"

#include "base/hash.h"
#include "language/tables.h"
#include "preprocess/scanner.h"

enum { SORT_OPERATOR = PP_KIND_COUNT, SORT_FUNCTION, SORT_VARIABLE, SORT_LAYOUT, SORT_EXTENSION, SORT_KEYWORDS };

uint32_t pool_draw(Pool *pool, uint32_t limit)
{
    pool->random += 0x9E3779B97F4A7C15ULL;
    return (uint32_t)(hash_mix(pool->random >> 29, hash_mix(pool->random >> 32, pool->random)) % limit);
}

static unsigned sort_of(const Token *token)
{
    if (token->kind != PP_IDENTIFIER)
        return token->kind >= PP_BANG ? SORT_OPERATOR : token->kind;
    const KnownName *known = &known_names[token->name->known];
    return known->keywords.count    ? SORT_KEYWORDS + (unsigned)keywords[known->keywords.first].token
           : known->functions.count ? SORT_FUNCTION
           : known->variables.count ? SORT_VARIABLE
           : known->layouts.count   ? SORT_LAYOUT
           : known->extension       ? SORT_EXTENSION
                                    : PP_IDENTIFIER;
}

static Tokens scan(Names *names, const char *text, size_t size)
{
    Sources sources = {.arena = names->arena};
    Diagnostics diagnostics = {.arena = names->arena};
    Language language = {.diagnostics = &diagnostics, .client = CLIENTS_CHECKER, .version = 460};
    Scanner scanner;
    scanner_open(&scanner, source_add_file(&sources, "", text, size, 0), names, &language);
    Tokens tokens = {0};
    Token token;
    for (scanner_next(scanner.flex, &token); token.kind != PP_END; scanner_next(scanner.flex, &token))
        VECTOR_PUSH(names->arena, tokens, token);
    return tokens;
}

Tokens mutant_read(Pool *pool, const char *text, size_t size)
{
    Arena *arena = pool->names.arena;
    jmp_buf unclosed_comment;
    arena->escape = &unclosed_comment;
    if (setjmp(unclosed_comment))
        return (Tokens){0};
    Tokens tokens = scan(&pool->names, text, size);
    for (uint32_t i = 0; i < tokens.count; i++) {
        Tokens *sort = &pool->sorts[sort_of(&tokens.items[i])];
        VECTOR_PUSH(arena, pool->all, tokens.items[i]);
        VECTOR_PUSH(arena, *sort, tokens.items[i]);
    }
    arena->escape = NULL;
    return tokens;
}

const char *mutant_write(Arena *arena, Tokens tokens)
{
    Text text = {.arena = arena};
    for (uint32_t i = 0; i < tokens.count; i++) {
        const Token *token = &tokens.items[i];
        if (i && (token->flags & TOKEN_FOLLOWS_SPACE || (token->name && token[-1].name)))
            text_add_character(&text, token->flags & TOKEN_STARTS_LINE ? '\n' : ' ');
        text_add(&text, token_spelling(token));
    }
    text_add_character(&text, '\n');
    return text_string(&text);
}

/* Puts `count` tokens in the place of those from `first` to `end`. */
static Tokens splice(Arena *arena, Tokens tokens, uint32_t first, uint32_t end, const Token *others, uint32_t count)
{
    Tokens result = {.count = tokens.count - (end - first) + count};
    result.items = ARENA_ARRAY(arena, Token, result.count + 1);
    memcpy(result.items, tokens.items, first * sizeof(Token));
    memcpy(result.items + first, others, count * sizeof(Token));
    memcpy(result.items + first + count, tokens.items + end, (tokens.count - end) * sizeof(Token));
    if (first < end)
        result.items[first].flags = tokens.items[first].flags | (count ? 0 : result.items[first].flags);
    return result;
}

Tokens mutant_without(Arena *arena, Tokens tokens, uint32_t first, uint32_t end)
{
    return splice(arena, tokens, first, end, tokens.items, 0);
}

static int nesting_of(const Token *token)
{
    return (token->kind == PP_LEFT_BRACE || token->kind == PP_LEFT_PAREN || token->kind == PP_LEFT_BRACKET) -
           (token->kind == PP_RIGHT_BRACE || token->kind == PP_RIGHT_PAREN || token->kind == PP_RIGHT_BRACKET);
}

uint32_t mutant_statement_end(Tokens tokens, uint32_t first)
{
    uint32_t end = first;
    int depth = 0;
    do
        depth += nesting_of(&tokens.items[end++]);
    while (end < tokens.count &&
           (depth > 0 || !(tokens.items[end].flags & TOKEN_STARTS_LINE) || tokens.items[end].kind == PP_LEFT_BRACE));
    return end;
}

static uint32_t line_start(Tokens tokens, uint32_t at)
{
    while (at && !(tokens.items[at].flags & TOKEN_STARTS_LINE))
        at--;
    return at;
}

/* The end of a name with its calls, subscripts and members. */
static uint32_t operand_end(Tokens tokens, uint32_t first)
{
    uint32_t end = first + 1;
    for (int depth = MAX(nesting_of(&tokens.items[first]), 0); end < tokens.count; end++) {
        const Token *token = &tokens.items[end];
        if (depth == 0 && nesting_of(token) <= 0 && token->kind != PP_DOT && token[-1].kind != PP_DOT)
            break;
        depth += nesting_of(token);
    }
    return end;
}

/* The changes. Each is made at `at`, and may take tokens from `donor`: the shader itself, or all shaders. */

typedef struct {
    Pool *pool;
    Arena *arena;
    Tokens tokens, donor;
    uint32_t at;
} Site;

static Tokens replace(const Site *site, uint32_t end, const Token *others, uint32_t count)
{
    return splice(site->arena, site->tokens, site->at, end, others, count);
}

/* Falls back on any token, if the donor has few of the sort. */
static uint32_t draw_of_sort(const Site *site, unsigned sort)
{
    uint32_t index = 0;
    for (int tries = 0; tries < 200 && (tries == 0 || sort_of(&site->donor.items[index]) != sort); tries++)
        index = pool_draw(site->pool, site->donor.count);
    return index;
}

static Tokens replace_with_its_like(const Site *site)
{
    unsigned sort = sort_of(&site->tokens.items[site->at]);
    Tokens likes = site->pool->sorts[sort];
    bool is_from_all = likes.count && sort != PP_IDENTIFIER && pool_draw(site->pool, 4);
    return replace(site, site->at + 1,
                   is_from_all ? &likes.items[pool_draw(site->pool, likes.count)]
                               : &site->donor.items[draw_of_sort(site, sort)],
                   1);
}

static Tokens replace_with_edge_number(const Site *site)
{
    static const char numbers[][12] = {"0",   "1",   "3",  "5",     "33",         "-1",         "65536",
                                       "1u",  "0.5", "1l", "1.0hf", "1.0lf",      "0x7FFFFFFF", "0xFFFFFFFFu",
                                       "1us", "2",   "4",  "true",  "0x80000000", "0x4000000"};
    const char *number = numbers[pool_draw(site->pool, COUNT_OF(numbers))];
    Token token = {.kind = PP_NUMBER, .name = name_intern(&site->pool->names, number, strlen(number))};
    return replace(site, site->at + 1, &token, 1);
}

static Tokens replace_operand(const Site *site)
{
    uint32_t first = draw_of_sort(site, PP_IDENTIFIER);
    return replace(site, operand_end(site->tokens, site->at), &site->donor.items[first],
                   operand_end(site->donor, first) - first);
}

static Tokens drop_token(const Site *site)
{
    return mutant_without(site->arena, site->tokens, site->at, site->at + 1);
}

static Tokens drop_operand(const Site *site)
{
    return mutant_without(site->arena, site->tokens, site->at, operand_end(site->tokens, site->at));
}

static Tokens drop_statement(const Site *site)
{
    uint32_t first = line_start(site->tokens, site->at);
    return mutant_without(site->arena, site->tokens, first, mutant_statement_end(site->tokens, first));
}

/* Such as a qualifier, `layout(...)`, a sign, `[2]` or `.xy`. */
static Tokens insert_operand(const Site *site)
{
    uint32_t first = pool_draw(site->pool, site->donor.count), count = operand_end(site->donor, first) - first;
    Tokens result = replace(site, site->at, &site->donor.items[first], count);
    result.items[site->at].flags = site->tokens.items[site->at].flags;
    result.items[site->at + count].flags = TOKEN_FOLLOWS_SPACE;
    return result;
}

static Tokens insert_statement(const Site *site)
{
    uint32_t first = line_start(site->donor, pool_draw(site->pool, site->donor.count));
    uint32_t at = line_start(site->tokens, site->at), count = mutant_statement_end(site->donor, first) - first;
    Tokens result = splice(site->arena, site->tokens, at, at, &site->donor.items[first], count);
    result.items[at].flags = result.items[at + count].flags = TOKEN_STARTS_LINE | TOKEN_FOLLOWS_SPACE;
    return result;
}

/* What another line starts with, which is often a qualifier. */
static Tokens insert_line_start(const Site *site)
{
    Site start = *site;
    uint32_t first = line_start(site->donor, pool_draw(site->pool, site->donor.count));
    start.at = line_start(site->tokens, site->at);
    start.donor = (Tokens){&site->donor.items[first], operand_end(site->donor, first) - first, 0};
    return insert_operand(&start);
}

Tokens mutant_change(Pool *pool, Arena *arena, Tokens tokens)
{
    static const struct {
        Tokens (*apply)(const Site *site);
        unsigned share; /* of a hundred */
    } changes[] = {
        {replace_with_its_like, 40}, {replace_with_edge_number, 7}, {replace_operand, 14}, {drop_token, 6},
        {drop_operand, 4},           {drop_statement, 5},           {insert_operand, 8},   {insert_statement, 8},
        {insert_line_start, 8},
    };
    if (tokens.count == 0)
        return tokens;
    Site site = {pool, arena, tokens, pool_draw(pool, 3) ? tokens : pool->all, pool_draw(pool, tokens.count)};
    /* Most changes to brackets and separators are syntax errors. */
    for (int tries = 0; tries < 3 && !tokens.items[site.at].name && tokens.items[site.at].kind < PP_BANG; tries++)
        site.at = pool_draw(pool, tokens.count);
    size_t change = 0;
    for (uint32_t lot = pool_draw(pool, 100); lot >= changes[change].share; change++)
        lot -= changes[change].share;
    return changes[change].apply(&site);
}
