/* The spellings of the tokens that have no name. */
#include "preprocess/token.h"

#define SPELLING(id, spelling) [PP_##id] = {spelling},
static const char spellings[PP_KIND_COUNT][4] = {
    [PP_HASH] = "#", [PP_PASTE] = "##", [PP_ELLIPSIS] = "...", PUNCTUATORS(SPELLING)};

const char *token_spelling(const Token *token)
{
    return token->name ? token->name->text : spellings[token->kind];
}

TokenKind token_punctuator(const char *spelling)
{
#define KIND(id, spelling) PP_##id,
    static const uint8_t punctuators[] = {PUNCTUATORS(KIND)};

    for (size_t i = 0; i < COUNT_OF(punctuators); i++)
        if (strcmp(spellings[punctuators[i]], spelling) == 0)
            return (TokenKind)punctuators[i];
    return PP_OTHER;
}
