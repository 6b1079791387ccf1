/* abortEXT (GL_EXT_abort). Its message is a struct of the format's bytes and then the other arguments, each aligned as
 * its scalar is. The instruction takes that struct as a value, and also a twin type that says how it is laid out. */
#include "lower/builtin/internal.h"
#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/decoration.h"
#include "lower/expression.h"
#include "lower/type.h"

typedef struct {
    Id type, value;
    uint32_t offset;
} Field;

typedef struct {
    VECTOR(Field) fields;
    uint64_t end;
} Message;

static Id declare_text_type(Lowerer *l, uint32_t length)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpTypeArray, lower_scalar_type(l, SCALAR_INT8));
    PUSH(l, lower_uint(l, length));
    Id type = stack_declare_distinct(l, false, start);

    spirv_require(l->b, SpvCapabilityInt8);
    SPIRV_DECORATE(l->b, type, SpvDecorationUTFEncodedKHR);
    return type;
}

/* The text ends with a zero, and is padded to whole words. */
static void add_text(Lowerer *l, Message *message, const char *text)
{
    uint32_t length = (uint32_t)(strlen(text) / sizeof(uint32_t) + 1) * (uint32_t)sizeof(uint32_t);
    Id type = declare_text_type(l, length);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpConstantDataKHR, type);
    spirv_add_string(l->b, &l->stack, text);
    Id value = stack_declare_distinct(l, true, start);

    VECTOR_PUSH(l->arena, message->fields, (Field){type, value, 0});
    message->end = length;
}

/* A matrix is added as its columns, and a bool as a uint. */
static void add_value(Lowerer *l, Message *message, Operand value)
{
    if (value.type->kind == TYPE_MATRIX) {
        for (uint32_t i = 0; i < value.type->columns; i++)
            add_value(l, message, lower_part(l, value, i));
        return;
    }

    ScalarId scalar = value.type->scalar == SCALAR_BOOL ? SCALAR_UINT : lower_working_scalar(l, value.type->scalar);
    const Type *type = type_with_scalar(l->types, value.type, scalar);
    uint64_t offset = layout_place_member(type, (Layout){.packing = PACKING_SCALAR}, &message->end);

    Field field = {lower_type(l, type), lower_convert(l, value, type), (uint32_t)offset};
    VECTOR_PUSH(l->arena, message->fields, field);
}

static Id declare_message_type(Lowerer *l, const Message *message, Id text_type)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpTypeStruct, text_type);
    for (uint32_t i = 1; i < message->fields.count; i++)
        PUSH(l, message->fields.items[i].type);
    return stack_declare_distinct(l, false, start);
}

static Id declare_laid_out_type(Lowerer *l, const Message *message, uint32_t text_length)
{
    Id text_type = declare_text_type(l, text_length);
    SPIRV_DECORATE(l->b, text_type, SpvDecorationArrayStride, 1);

    Id type = declare_message_type(l, message, text_type);
    for (uint32_t i = 0; i < message->fields.count; i++)
        LOWER_DECORATE(l, type, (int)i, SpvDecorationOffset, message->fields.items[i].offset);
    return type;
}

Id lower_abort(Lowerer *l, const Expr *call)
{
    Message message = {0};
    add_text(l, &message, call->count ? call->operands[0]->string : "");
    uint32_t text_length = (uint32_t)message.end;
    for (uint32_t i = 1; i < call->count; i++)
        add_value(l, &message, lower_operand(l, call->operands[i]));

    l->b->at = call->at;
    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpCompositeConstruct, declare_message_type(l, &message, message.fields.items[0].type));
    for (uint32_t i = 0; i < message.fields.count; i++)
        PUSH(l, message.fields.items[i].value);
    Id value = stack_op(l, start);

    Id laid_out_type = declare_laid_out_type(l, &message, text_length);
    SPIRV_DO(l->b, SpvOpAbortKHR, laid_out_type, value);

    /* The instruction ends its block, so whatever follows goes in one that is never reached. */
    spirv_begin_block(l->b, spirv_new_id(l->b));
    return 0;
}
