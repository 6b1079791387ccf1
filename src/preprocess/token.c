#include "preprocess/token.h"

static const char spellings[PP_KIND_COUNT][4] = {[PP_HASH] = "#",
                                                 [PP_PASTE] = "##",
                                                 [PP_ELLIPSIS] = "...",
#define X(id, spelling) [PP_##id] = {spelling},
                                                 PUNCTUATORS(X)
#undef X
};

const char *token_spelling(const Token *token)
{
    return token->name ? token->name->text : spellings[token->kind];
}

TokenKind token_punctuator(const char *spelling)
{
    for (int kind = PP_LEFT_PAREN; kind < PP_KIND_COUNT; kind++)
        if (strcmp(spellings[kind], spelling) == 0)
            return (TokenKind)kind;
    return PP_OTHER;
}
