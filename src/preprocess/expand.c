/* Macro expansion, by C's rules (C11 6.10.3).
 *
 * An expansion is a frame of tokens that is read before the file, and so is rescanned with whatever follows it. A
 * macro's name that is met inside its own frame is marked never to expand. An argument is expanded by pushing it as a
 * frame of its own and reading to its end, so the functions here recurse as deeply as calls nest in arguments. */
#include "preprocess/predefined.h"
#include "preprocess/state.h"

#include <assert.h>

/* The arguments of one call. */
typedef struct {
    Tokens tokens;      /* of all of them, end to end */
    uint32_t first_end; /* where pp->argument_ends starts to list the end of each in `tokens` */
} Arguments;

/* Buffers of tokens. An arena frees nothing, so they are kept for later expansions. */

static Tokens take_buffer(Preprocessor *pp)
{
    return pp->spare_buffers.count ? pp->spare_buffers.items[--pp->spare_buffers.count] : (Tokens){0};
}

static void return_buffer(Preprocessor *pp, Tokens buffer)
{
    buffer.count = 0;
    if (buffer.capacity)
        VECTOR_PUSH(pp->arena, pp->spare_buffers, buffer);
}

static void count_tokens(Preprocessor *pp, Location at, uint32_t count)
{
    pp->expanded_tokens += count;
    enforce_limit(pp->diagnostics, at, pp->expanded_tokens, LIMIT_EXPANDED_TOKENS, "tokens from macros");
}

static void append(Preprocessor *pp, Tokens *tokens, const Token *token)
{
    count_tokens(pp, token->at, 1);
    VECTOR_PUSH(pp->arena, *tokens, *token);
}

/* Reading tokens without expanding them */

static void pop_frame(Preprocessor *pp)
{
    assert(pp->frames.count > 0);

    Frame *frame = &pp->frames.items[--pp->frames.count];
    if (frame->macro)
        frame->macro->is_expanding = false;
    return_buffer(pp, frame->buffer);
}

void expand_discard_frames(Preprocessor *pp)
{
    pp->has_pushed_back = false;
    while (pp->frames.count)
        pop_frame(pp);
}

static inline void read_from_frame(Frame *frame, Token *token)
{
    *token = *frame->next++;
    token->at += frame->shift;
    if (token->kind == PP_IDENTIFIER && token->name->macro && token->name->macro->is_expanding)
        token->flags |= TOKEN_NEVER_EXPANDS;
}

/* Returns false if the frames have run out. */
static bool read_frames(Preprocessor *pp, Token *token)
{
    while (pp->frames.count) {
        Frame *frame = &VECTOR_LAST(pp->frames);
        if (frame->next != frame->end) {
            read_from_frame(frame, token);
            return true;
        }

        /* An argument is expanded as if nothing followed it. */
        if (!frame->macro) {
            *token = (Token){.kind = PP_END};
            return true;
        }
        pop_frame(pp);
    }
    return false;
}

static inline void read_raw(Preprocessor *pp, Token *token)
{
    if (pp->has_pushed_back) {
        *token = pp->pushed_back;
        pp->has_pushed_back = false;
        return;
    }
    if (pp->frames.count && read_frames(pp, token))
        return;
    input_read(pp, token);
}

void expand_read_raw(Preprocessor *pp, Token *token)
{
    read_raw(pp, token);
}

static void push_back(Preprocessor *pp, const Token *token)
{
    assert(!pp->has_pushed_back);
    pp->pushed_back = *token;
    pp->has_pushed_back = true;
}

/* Collecting a call's arguments */

static uint32_t argument_count(const Preprocessor *pp, const Arguments *arguments)
{
    return pp->argument_ends.count - arguments->first_end;
}

static void end_argument(Preprocessor *pp, const Arguments *arguments)
{
    VECTOR_PUSH(pp->arena, pp->argument_ends, arguments->tokens.count);
}

/* Whether the next argument is __VA_ARGS__, which takes all that is left, commas too. */
static bool is_variadic_next(const Preprocessor *pp, const Macro *macro, const Arguments *arguments)
{
    return macro->is_variadic && argument_count(pp, arguments) + 1 == macro->parameter_count;
}

/* Reads from just after the call's `(` to just after its `)`. Returns false if there is none. */
static bool collect_arguments(Preprocessor *pp, const Token *name, const Macro *macro, Arguments *arguments)
{
    unsigned depth = 0; /* of parentheses within an argument */
    for (;;) {
        Token token;
        expand_read_raw(pp, &token);
        if (token.kind == PP_END || token.kind == PP_NEWLINE) {
            report_error(pp->diagnostics, name->at, "the call of macro '%N' has no ')'", name->name);
            push_back(pp, &token);
            return false;
        }

        if (depth == 0 && token.kind == PP_RIGHT_PAREN) {
            end_argument(pp, arguments);
            return true;
        }
        if (depth == 0 && token.kind == PP_COMMA && !is_variadic_next(pp, macro, arguments)) {
            end_argument(pp, arguments);
            continue;
        }

        if (token.kind == PP_LEFT_PAREN)
            depth++;
        else if (token.kind == PP_RIGHT_PAREN)
            depth--;
        append(pp, &arguments->tokens, &token);
    }
}

/* Reports a call with too many or too few arguments, and returns whether it has the right number. */
static bool check_argument_count(Preprocessor *pp, const Token *name, const Macro *macro, const Arguments *arguments)
{
    /* __VA_ARGS__ may be left out, and is then empty. */
    if (is_variadic_next(pp, macro, arguments))
        end_argument(pp, arguments);

    /* `F()` has one empty argument, which also serves as none. */
    uint32_t count = argument_count(pp, arguments);
    bool is_empty_call = count == 1 && arguments->tokens.count == 0;
    if (count == macro->parameter_count || (is_empty_call && macro->parameter_count == 0))
        return true;

    report_error(pp->diagnostics, name->at, "macro '%N' takes %u argument%s, not %u", name->name,
                 macro->parameter_count, macro->parameter_count == 1 ? "" : "s", count);
    report_note(pp->diagnostics, macro->at, "it is defined here");
    return false;
}

/* Substituting the arguments into the body */

/* Returns the tokens of the argument for a PP_PARAMETER. */
static Frame argument_frame(const Preprocessor *pp, const Arguments *arguments, const Token *parameter)
{
    assert(arguments && parameter->kind == PP_PARAMETER);

    const uint32_t *ends = &pp->argument_ends.items[arguments->first_end];
    uint32_t start = parameter->parameter ? ends[parameter->parameter - 1] : 0;
    uint32_t end = ends[parameter->parameter];
    if (start == end)
        return (Frame){0}; /* there may be no buffer to point into */
    return (Frame){.next = arguments->tokens.items + start, .end = arguments->tokens.items + end};
}

static void append_unexpanded(Preprocessor *pp, Tokens *out, Frame argument)
{
    for (const Token *token = argument.next; token != argument.end; token++)
        append(pp, out, token);
}

static void append_expanded(Preprocessor *pp, Tokens *out, Frame argument, Location at)
{
    pp->argument_depth++;
    enforce_limit(pp->diagnostics, at, pp->argument_depth, LIMIT_MACRO_NESTING, "nested macro calls");
    VECTOR_PUSH(pp->arena, pp->frames, argument);

    for (;;) {
        Token token;
        preprocessor_next(pp, &token);
        if (token.kind == PP_END)
            break;
        append(pp, out, &token);
    }

    pop_frame(pp);
    pp->argument_depth--;
}

/* Each byte of the string counts as a token, so that the limit on tokens bounds memory too. */
static void append_stringified(Preprocessor *pp, Tokens *out, Frame argument, Location at)
{
    Token string = paste_stringify(pp, argument.next, (uint32_t)(argument.end - argument.next), at);
    count_tokens(pp, at, string.name->length);
    VECTOR_PUSH(pp->arena, *out, string);
}

/* Appends what one element of the body stands for. An element is a token, or a # with its parameter. Returns the
 * token after it. */
static const Token *append_element(Preprocessor *pp, Tokens *out, const Macro *macro, const Token *element,
                                   const Arguments *arguments, Location at)
{
    const Token *next = element + 1;
    TokenKind next_kind = next < macro->body + macro->length ? (TokenKind)next->kind : PP_END;
    if (element->kind == PP_HASH && next_kind == PP_PARAMETER) {
        append_stringified(pp, out, argument_frame(pp, arguments, next), at);
        return next + 1;
    }
    if (element->kind != PP_PARAMETER) {
        Token copy = *element;
        copy.at = at;
        VECTOR_PUSH(pp->arena, *out, copy);
        return next;
    }

    /* An operand of ## is not expanded. */
    bool follows_paste = element > macro->body && element[-1].kind == PP_PASTE;
    if (follows_paste || next_kind == PP_PASTE)
        append_unexpanded(pp, out, argument_frame(pp, arguments, element));
    else
        append_expanded(pp, out, argument_frame(pp, arguments, element), at);
    return next;
}

/* Joins the token at `right` to the one before it, for the ## at `at`. */
static void paste_at(Preprocessor *pp, Tokens *out, uint32_t right, Location at)
{
    Token *left = &out->items[right - 1];
    left->at = at;
    paste_onto(pp, left, &out->items[right]);

    out->count--;
    memmove(&out->items[right], &out->items[right + 1], (out->count - right) * sizeof(Token));
}

/* Returns the body with its parameters replaced, its # and ## carried out, and `shift` added to its own locations. */
static Tokens substitute(Preprocessor *pp, const Macro *macro, const Arguments *arguments, uint32_t shift)
{
    Tokens out = take_buffer(pp);
    uint32_t left_start = 0; /* in `out`, of the left operand of any ## that comes next */

    const Token *element = macro->body;
    while (element < macro->body + macro->length) {
        const Token *paste = element->kind == PP_PASTE ? element : NULL;
        if (paste)
            element++;

        uint32_t start = out.count;
        const Token *next = append_element(pp, &out, macro, element, arguments, element->at + shift);

        /* The space before an argument is that before its parameter. */
        bool has_tokens = out.count > start;
        if (has_tokens)
            out.items[start].flags = (out.items[start].flags & TOKEN_NEVER_EXPANDS) | element->flags;

        /* If either operand of ## is empty, the other stays as it is. */
        if (!paste)
            left_start = start;
        else if (has_tokens && start > left_start)
            paste_at(pp, &out, start, paste->at + shift);
        element = next;
    }
    return out;
}

/* Expanding */

/* Gives the body's tokens locations of their own, and returns how far those are from the definition's. */
static uint32_t locate_expansion(Preprocessor *pp, const Token *name, const Macro *macro)
{
    Location first = macro->body[0].at;
    uint32_t size = macro->body[macro->length - 1].at - first;
    enforce_limit(pp->diagnostics, name->at, (uint64_t)pp->sources->expansion_bytes + size, LIMIT_EXPANDED_BYTES,
                  "bytes of expanded macros");
    return source_add_expansion(pp->sources, name->name, name->at, first, size) - first;
}

/* `arguments` is null for a macro that is not function-like. */
static void push_expansion(Preprocessor *pp, const Token *name, Macro *macro, const Arguments *arguments)
{
    index_use(pp->language->index, NOTE_MACRO, name->at, name->name, NULL);
    count_tokens(pp, name->at, macro->length);
    if (macro->length == 0)
        return;

    uint32_t shift = locate_expansion(pp, name, macro);
    Frame frame = {.next = macro->body, .end = macro->body + macro->length, .macro = macro, .shift = shift};
    if (!macro->is_plain) {
        Tokens tokens = substitute(pp, macro, arguments, shift);
        const Token *end = tokens.count ? tokens.items + tokens.count : tokens.items;
        frame = (Frame){.next = tokens.items, .end = end, .macro = macro, .buffer = tokens};
    }

    /* Not before now, since a macro may be called within its own arguments. */
    macro->is_expanding = true;
    VECTOR_PUSH(pp->arena, pp->frames, frame);
}

/* Reads on from just after the `(`. A call that has an error expands to nothing. */
static void expand_call(Preprocessor *pp, const Token *name, Macro *macro)
{
    Arguments arguments = {.tokens = take_buffer(pp), .first_end = pp->argument_ends.count};
    bool is_closed = collect_arguments(pp, name, macro, &arguments);
    if (is_closed && check_argument_count(pp, name, macro, &arguments))
        push_expansion(pp, name, macro, &arguments);

    pp->argument_ends.count = arguments.first_end;
    return_buffer(pp, arguments.tokens);
}

/* Returns false if `name` stays as it is, because its macro is function-like and no `(` follows. */
static bool expand_macro(Preprocessor *pp, const Token *name)
{
    Macro *macro = name->name->macro;
    if (!macro->is_function) {
        push_expansion(pp, name, macro, NULL);
        return true;
    }

    Token next;
    expand_read_raw(pp, &next);
    if (next.kind != PP_LEFT_PAREN) {
        push_back(pp, &next);
        return false;
    }

    expand_call(pp, name, macro);
    return true;
}

static inline bool may_expand(const Token *token)
{
    return token->kind == PP_IDENTIFIER && (token->name->macro || predefined_may_exist(token->name));
}

void expand_fully(Preprocessor *pp, Token *token)
{
    while (may_expand(token) && !(token->flags & TOKEN_NEVER_EXPANDS)) {
        if (!token->name->macro) {
            predefined_replace(pp, token);
            return;
        }

        uint8_t spacing = token->flags;
        if (!expand_macro(pp, token))
            return;

        /* The space before the macro's name passes on to the first token after it. */
        expand_read_raw(pp, token);
        token->flags |= spacing;
    }
}

void preprocessor_next(Preprocessor *pp, Token *token)
{
    read_raw(pp, token);
    if (may_expand(token))
        expand_fully(pp, token);
}
