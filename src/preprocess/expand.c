/* Macro expansion, by C's rules. An expansion is a frame of tokens that is read before the file, and so is rescanned
 * with whatever follows it. A macro's name that is met inside its own frame is marked never to expand. */
#include "preprocess/state.h"

/* The arguments of one call, end to end. */
typedef struct {
    Tokens tokens;
    uint32_t first_end; /* in pp->argument_ends */
} Arguments;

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

static void pop_frame(Preprocessor *pp)
{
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

/* False if the frames have run out. */
static bool read_frames(Preprocessor *pp, Token *token)
{
    for (; pp->frames.count; pop_frame(pp)) {
        Frame *frame = &VECTOR_LAST(pp->frames);
        if (frame->next != frame->end) {
            *token = *frame->next++;
            token->at += frame->shift;
            if (token->kind == PP_IDENTIFIER && token->name->macro && token->name->macro->is_expanding)
                token->flags |= TOKEN_NEVER_EXPANDS;
            return true;
        }
        if (!frame->macro) {
            *token = (Token){.kind = PP_END};
            return true;
        }
    }
    return false;
}

static inline void read_raw(Preprocessor *pp, Token *token)
{
    if (pp->has_pushed_back) {
        *token = pp->pushed_back;
        pp->has_pushed_back = false;
    } else if (pp->frames.count == 0 || !read_frames(pp, token)) {
        input_read(pp, token);
    }
}

void expand_read_raw(Preprocessor *pp, Token *token)
{
    read_raw(pp, token);
}

static void push_back(Preprocessor *pp, const Token *token)
{
    pp->pushed_back = *token;
    pp->has_pushed_back = true;
}

/* Reads up to the call's closing parenthesis. */
static bool collect_arguments(Preprocessor *pp, const Token *name, const Macro *macro, Arguments *arguments)
{
    Token token;
    for (unsigned depth = 0;;) {
        expand_read_raw(pp, &token);
        if (token.kind == PP_END || token.kind == PP_NEWLINE) {
            report_error(pp->diagnostics, name->at, "the call of macro '%N' has no ')'", name->name);
            push_back(pp, &token);
            return false;
        }
        bool is_last =
            macro->is_variadic && pp->argument_ends.count - arguments->first_end + 1 == macro->parameter_count;
        if (depth == 0 && (token.kind == PP_RIGHT_PAREN || (token.kind == PP_COMMA && !is_last))) {
            VECTOR_PUSH(pp->arena, pp->argument_ends, arguments->tokens.count);
            if (token.kind == PP_RIGHT_PAREN)
                return true;
        } else {
            depth += (unsigned)(token.kind == PP_LEFT_PAREN) - (token.kind == PP_RIGHT_PAREN);
            append(pp, &arguments->tokens, &token);
        }
    }
}

static bool has_right_count(Preprocessor *pp, const Token *name, const Macro *macro, const Arguments *arguments)
{
    uint32_t count = pp->argument_ends.count - arguments->first_end;
    if (macro->is_variadic && count + 1 == macro->parameter_count)
        VECTOR_PUSH(pp->arena, pp->argument_ends, arguments->tokens.count);
    else if (count != macro->parameter_count && (macro->parameter_count || count > 1 || arguments->tokens.count)) {
        report_error(pp->diagnostics, name->at, "macro '%N' takes %u argument%s, not %u", name->name,
                     macro->parameter_count, macro->parameter_count == 1 ? "" : "s", count);
        report_note(pp->diagnostics, macro->at, "it is defined here");
        return false;
    }
    return true;
}

static Frame argument_frame(const Preprocessor *pp, const Arguments *arguments, unsigned parameter)
{
    const uint32_t *ends = &pp->argument_ends.items[arguments->first_end];
    if (ends[parameter] == 0)
        return (Frame){0};
    return (Frame){.next = arguments->tokens.items + (parameter ? ends[parameter - 1] : 0),
                   .end = arguments->tokens.items + ends[parameter]};
}

static void append_expanded(Preprocessor *pp, Tokens *out, Frame argument, Location at)
{
    enforce_limit(pp->diagnostics, at, ++pp->argument_depth, LIMIT_MACRO_NESTING, "nested macro calls");
    VECTOR_PUSH(pp->arena, pp->frames, argument);
    Token token;
    for (preprocessor_next(pp, &token); token.kind != PP_END; preprocessor_next(pp, &token))
        append(pp, out, &token);
    pop_frame(pp);
    pp->argument_depth--;
}

/* Appends what the body's element at `*index` stands for. An operand of ## is not expanded. */
static void append_element(Preprocessor *pp, Tokens *out, const Macro *macro, uint32_t *index,
                           const Arguments *arguments, Location at)
{
    const Token *element = &macro->body[*index];
    const Token *next = *index + 1 < macro->length ? element + 1 : element;
    if (element->kind == PP_HASH && next->kind == PP_PARAMETER) {
        Frame argument = argument_frame(pp, arguments, next->parameter);
        Token string = paste_stringify(pp, argument.next, (uint32_t)(argument.end - argument.next), at);
        count_tokens(pp, at, string.name->length);
        VECTOR_PUSH(pp->arena, *out, string);
        ++*index;
    } else if (element->kind != PP_PARAMETER) {
        VECTOR_PUSH(pp->arena, *out, (Token){element->kind, element->flags, 0, at, element->name});
    } else if (next->kind == PP_PASTE || (*index && element[-1].kind == PP_PASTE)) {
        for (Frame argument = argument_frame(pp, arguments, element->parameter); argument.next != argument.end;)
            append(pp, out, argument.next++);
    } else {
        append_expanded(pp, out, argument_frame(pp, arguments, element->parameter), at);
    }
}

static Tokens substitute(Preprocessor *pp, const Macro *macro, const Arguments *arguments, uint32_t shift)
{
    Tokens out = take_buffer(pp);
    uint32_t operand = 0; /* where the tokens start that a ## would join; there may be none */
    for (uint32_t i = 0; i < macro->length; i++) {
        Location at = macro->body[i].at + shift;
        bool is_paste = macro->body[i].kind == PP_PASTE;
        i += is_paste;
        uint32_t start = out.count;
        uint8_t spacing = macro->body[i].flags;
        append_element(pp, &out, macro, &i, arguments, macro->body[i].at + shift);
        if (out.count > start)
            out.items[start].flags = (out.items[start].flags & TOKEN_NEVER_EXPANDS) | spacing;
        if (is_paste && start > operand && out.count > start) {
            out.items[start - 1].at = at;
            paste_onto(pp, &out.items[start - 1], &out.items[start]);
            memmove(&out.items[start], &out.items[start + 1], (--out.count - start) * sizeof(Token));
        }
        operand = is_paste ? operand : start;
    }
    return out;
}

/* Gives the body's tokens locations of their own, and returns how far those are from the definition's. */
static uint32_t locate_expansion(Preprocessor *pp, const Token *name, const Macro *macro)
{
    Location first = macro->body->at, last = macro->body[macro->length - 1].at;
    enforce_limit(pp->diagnostics, name->at, (uint64_t)pp->sources->expansion_bytes + (last - first),
                  LIMIT_EXPANDED_BYTES, "bytes of expanded macros");
    return source_add_expansion(pp->sources, name->name, name->at, first, last - first) - first;
}

static void push_expansion(Preprocessor *pp, const Token *name, Macro *macro, const Arguments *arguments)
{
    count_tokens(pp, name->at, macro->length);
    if (macro->length == 0)
        return;
    Frame frame = {macro->body, macro->body + macro->length, macro, locate_expansion(pp, name, macro), {0}};
    if (!macro->is_plain) {
        Tokens tokens = substitute(pp, macro, arguments, frame.shift);
        frame = (Frame){tokens.items, tokens.count ? tokens.items + tokens.count : tokens.items, macro, 0, tokens};
    }
    macro->is_expanding = true;
    VECTOR_PUSH(pp->arena, pp->frames, frame);
}

/* False if `name` stays, being a function-like macro's without a call. */
static bool expand(Preprocessor *pp, const Token *name)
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
    Arguments arguments = {take_buffer(pp), pp->argument_ends.count};
    if (collect_arguments(pp, name, macro, &arguments) && has_right_count(pp, name, macro, &arguments))
        push_expansion(pp, name, macro, &arguments);
    pp->argument_ends.count = arguments.first_end;
    return_buffer(pp, arguments.tokens);
    return true;
}

static inline bool may_expand(const Token *token)
{
    return token->kind == PP_IDENTIFIER && (token->name->macro || macro_may_be_predefined(token->name));
}

/* Leaves in `token` the first that does not expand. The space before a macro's name passes on to that. */
void expand_fully(Preprocessor *pp, Token *token)
{
    while (may_expand(token) && !(token->flags & TOKEN_NEVER_EXPANDS)) {
        uint8_t spacing = token->flags;
        if (!token->name->macro)
            macro_replace_predefined(pp, token);
        if (!token->name->macro || !expand(pp, token))
            return;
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
