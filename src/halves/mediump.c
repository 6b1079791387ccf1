/* --mediump=half. Lowering has applied the precision rules, and left their outcome as RelaxedPrecision decorations.
 *
 * A relaxed operation becomes one on halves. So does a relaxed local variable that is only loaded and stored, and any
 * instruction that only moves or compares such values. Each keeps its id. A conversion stands wherever one of them
 * meets an instruction that stays float: at blocks, stage variables, images, calls and highp operations. */
#include "halves/rewriter.h"

#include "number/floats.h"

#include <math.h>

typedef struct {
    bool takes_halves; /* the instruction that defines it works on halves */
    bool is_half;      /* a value, or what a pointer points to */
    bool is_needed_as_float;
    Id variable; /* that a pointer leads into */
    Id as_float; /* of a half */
    Id as_half;  /* of a float; it may be used only in `block` */
    Id block;
} Facts;

typedef struct {
    Rewriter rewriter;
    const HalfOptions *options;
    Facts *facts; /* by id */
    Id block;     /* the current one */

    /* What note_operand has found in the current instruction. */
    bool has_half_operand, has_float_operand, has_float_variable_operand;
} Mediump;

static bool is_relaxed(const Mediump *m, Id id)
{
    return spirv_find_decoration(&m->rewriter.module, id, SpvDecorationRelaxedPrecision) != NULL;
}

static bool is_float_value(const Mediump *m, Id id)
{
    return shape_is_float(shape_of_value(&m->rewriter, id), 32);
}

static bool is_constant(const Mediump *m, Id id)
{
    const SpirvInstruction *definition = spirv_definition(&m->rewriter.module, id);
    return definition->opcode == SpvOpConstant || definition->opcode == SpvOpConstantComposite;
}

/* Choosing variables */

/* A SpirvIdVisitor. */
static void note_pointer_use(void *context, const SpirvInstruction *user, uint32_t word)
{
    Mediump *m = context;
    Id variable = m->facts[user->words[word]].variable;
    if (!variable)
        return;

    if (is_access_chain(user))
        m->facts[user->result].variable = variable;
    else if (user->opcode != SpvOpLoad && user->opcode != SpvOpStore && !is_debug_declaration(&m->rewriter, user))
        m->facts[variable].is_half = false;
}

static void choose_variables(Mediump *m)
{
    const Rewriter *rewriter = &m->rewriter;
    for (const SpirvInstruction *next = rewriter->module.code; next < rewriter->module.end; next++) {
        if (next->opcode != SpvOpVariable)
            spirv_visit_ids(&rewriter->module, next, note_pointer_use, m);
        else if (is_relaxed(m, next->result) &&
                 shape_is_float(shape_of_type(rewriter, pointee_of(rewriter, next->result)), 32))
            m->facts[next->result] = (Facts){.is_half = true, .variable = next->result};
    }
}

/* Choosing instructions */

static bool points_to_halves(const Mediump *m, Id pointer)
{
    return m->facts[m->facts[pointer].variable].is_half;
}

/* A SpirvIdVisitor. */
static void note_operand(void *context, const SpirvInstruction *user, uint32_t word)
{
    Mediump *m = context;
    Id id = user->words[word];
    if (!is_float_value(m, id))
        return;

    m->has_half_operand |= m->facts[id].is_half;
    m->has_float_operand |= !m->facts[id].is_half;
    m->has_float_variable_operand |= !m->facts[id].is_half && !is_constant(m, id);
}

static bool takes_halves(Mediump *m, const SpirvInstruction *instruction)
{
    if (instruction->opcode == SpvOpStore)
        return points_to_halves(m, spirv_word(instruction, 1));
    if (instruction->opcode == SpvOpLoad)
        return points_to_halves(m, spirv_word(instruction, 3));

    m->has_half_operand = m->has_float_operand = m->has_float_variable_operand = false;
    spirv_visit_ids(&m->rewriter.module, instruction, note_operand, m);
    if (instruction->opcode >= SpvOpFOrdEqual && instruction->opcode <= SpvOpFUnordGreaterThanEqual)
        return m->has_half_operand && !m->has_float_variable_operand;
    if (!is_float_value(m, instruction->result))
        return false;

    bool is_mediump = is_relaxed(m, instruction->result);
    if (only_moves(instruction->opcode))
        return m->has_half_operand && (is_mediump || !m->has_float_operand);
    return is_mediump && is_float_arithmetic(&m->rewriter, instruction);
}

/* A SpirvIdVisitor. */
static void note_float_use(void *context, const SpirvInstruction *user, uint32_t word)
{
    Mediump *m = context;
    m->facts[user->words[word]].is_needed_as_float = true;
}

static void choose_instructions(Mediump *m)
{
    const SpirvModule *module = &m->rewriter.module;
    for (const SpirvInstruction *next = module->code; next < module->end; next++) {
        if (!takes_halves(m, next)) {
            spirv_visit_ids(module, next, note_float_use, m);
        } else if (next->result) {
            m->facts[next->result].takes_halves = true;
            m->facts[next->result].is_half = is_float_value(m, next->result);
        }
    }
}

/* Rewriting. If halves are widened no type changes, and narrowings stand in for the conversions to half. */

static Id half_type(const Mediump *m, Id float_type)
{
    return m->options->are_widened
               ? float_type
               : emit_type(m->rewriter.b, shape_with_width(shape_of_type(&m->rewriter, float_type), 16));
}

static Id half_constant(const Mediump *m, const SpirvInstruction *constant)
{
    Builder *b = m->rewriter.b;
    Id type = half_type(m, constant->type);
    if (constant->opcode == SpvOpConstant) {
        double value = float_round(FLOAT_HALF, float_decode(FLOAT_SINGLE, spirv_word(constant, 3)));
        FloatFormat format = m->options->are_widened ? FLOAT_SINGLE : FLOAT_HALF;
        return SPIRV_CONSTANT(b, SpvOpConstant, type, (uint32_t)float_encode(format, value));
    }

    uint32_t words[2 + 4] = {SpvOpConstantComposite, type};
    for (uint32_t i = 3; i < constant->count; i++)
        words[i - 1] = half_constant(m, spirv_definition(&m->rewriter.module, constant->words[i]));
    return spirv_declare(b, true, 0, words, constant->count - 1U);
}

/* Returns whether it has warned, which it does for one component at most. */
static bool warn_if_out_of_range(const Mediump *m, const SpirvInstruction *constant)
{
    if (constant->opcode == SpvOpConstantComposite) {
        for (uint32_t i = 3; i < constant->count; i++)
            if (warn_if_out_of_range(m, spirv_definition(&m->rewriter.module, constant->words[i])))
                return true;
        return false;
    }

    double value = float_decode(FLOAT_SINGLE, spirv_word(constant, 3)), half = float_round(FLOAT_HALF, value);
    if (half == value || (half != 0 && !isinf(half)))
        return false;

    const Builder *b = m->rewriter.b;
    char digits[FLOAT_TEXT_SIZE];
    float_print(FLOAT_SINGLE, value, digits);
    report_warning(b->diagnostics, WARNING_HALF_RANGE, b->at,
                   half == 0 ? "%s is too small for mediump as a half, and becomes zero here"
                             : "%s is too large for mediump as a half, and overflows here",
                   digits);
    return true;
}

static Id as_half(Mediump *m, Id value)
{
    Builder *b = m->rewriter.b;
    Facts *facts = &m->facts[value];
    if (facts->is_half)
        return value;
    if (is_constant(m, value)) {
        const SpirvInstruction *constant = spirv_definition(&m->rewriter.module, value);
        warn_if_out_of_range(m, constant);
        return half_constant(m, constant);
    }

    if (facts->block != m->block) {
        facts->block = m->block;
        facts->as_half = m->options->are_widened ? spirv_narrow(b, type_of_value(&m->rewriter, value), value,
                                                                NARROWING_ROUNDS | NARROWING_IS_CHECKED)
                                                 : emit_resize(b, value, shape_of_value(&m->rewriter, value), 16);
    }
    return facts->as_half;
}

/* These two SpirvIdVisitors change the copy of the module that is being read. */

static void use_half(void *context, const SpirvInstruction *user, uint32_t word)
{
    if (is_float_value(context, user->words[word]))
        user->words[word] = as_half(context, user->words[word]);
}

static void use_float(void *context, const SpirvInstruction *user, uint32_t word)
{
    const Mediump *m = context;
    if (m->facts[user->words[word]].as_float)
        user->words[word] = m->facts[user->words[word]].as_float;
}

/* The operation gets a new id, and its narrowing takes the old one. */
static void emit_widened(Mediump *m, const SpirvInstruction *operation)
{
    Builder *b = m->rewriter.b;
    operation->words[2] = spirv_new_id(b);
    rewriter_copy(&m->rewriter, operation);
    SPIRV_DO(b, SpvOpCopyObject, operation->type, operation->result, operation->words[2]);

    unsigned rounds = m->options->are_emulated ? NARROWING_ROUNDS : 0;
    map_slot(b->arena, &b->narrowings, operation->result)->number =
        NARROWING | NARROWING_IS_CHECKED | NARROWING_OF_OPERATION | rounds;
    if (spirv_find_decoration(&m->rewriter.module, operation->result, SpvDecorationNoContraction))
        SPIRV_DECORATE(b, operation->words[2], SpvDecorationNoContraction);
}

static void emit_in_halves(Mediump *m, const SpirvInstruction *instruction)
{
    Rewriter *rewriter = &m->rewriter;
    Facts *facts = &m->facts[instruction->result];
    bool is_arithmetic = is_float_arithmetic(rewriter, instruction);
    spirv_visit_ids(&rewriter->module, instruction, use_half, m);
    if (m->options->are_widened && is_arithmetic) {
        emit_widened(m, instruction);
        return;
    }

    if (facts->is_half)
        instruction->words[1] = half_type(m, instruction->type);
    rewriter_copy(rewriter, instruction);
    if (facts->is_half && facts->is_needed_as_float && !m->options->are_widened)
        facts->as_float = emit_resize(rewriter->b, instruction->result,
                                      shape_with_width(shape_of_type(rewriter, instruction->type), 16), 32);
}

/* A store has no id, and so no place in the source. It takes the later of its pointer's and its value's. */
static void locate_store(Builder *b, const SpirvInstruction *store)
{
    b->at = MAX(b->origins.items[spirv_word(store, 1)], b->origins.items[spirv_word(store, 2)]);
}

static bool declares_halves(const Mediump *m, const SpirvInstruction *instruction)
{
    return !m->options->are_widened && is_debug_declaration(&m->rewriter, instruction) &&
           points_to_halves(m, spirv_word(instruction, DECLARED_VARIABLE_WORD));
}

static void rewrite(Mediump *m, const SpirvInstruction *instruction)
{
    Rewriter *rewriter = &m->rewriter;
    rewriter_locate(rewriter, instruction);
    if (instruction->opcode == SpvOpLabel)
        m->block = instruction->result;

    bool stores_halves = instruction->opcode == SpvOpStore && points_to_halves(m, spirv_word(instruction, 1));
    if (stores_halves)
        locate_store(rewriter->b, instruction);
    if (stores_halves || m->facts[instruction->result].takes_halves) {
        emit_in_halves(m, instruction);
        return;
    }

    if (points_to_halves(m, instruction->result)) {
        Id pointee = half_type(m, pointee_of(rewriter, instruction->result));
        instruction->words[1] = SPIRV_TYPE(rewriter->b, SpvOpTypePointer, SpvStorageClassFunction, pointee);
    }
    if (declares_halves(m, instruction))
        debug_declare_halves(rewriter, instruction);
    else
        spirv_visit_ids(&rewriter->module, instruction, use_float, m);
    rewriter_copy(rewriter, instruction);
}

/* An InstructionTest for a RelaxedPrecision on a half. A float that stands for a half must lose it too. */
static bool relaxes_half(void *context, const uint32_t *words)
{
    const Mediump *m = context;
    bool relaxes = (words[0] & 0xFFFF) == SpvOpDecorate && words[2] == SpvDecorationRelaxedPrecision;
    return relaxes && words[1] < m->rewriter.module.bound &&
           (m->facts[words[1]].is_half || points_to_halves(m, words[1]));
}

void halves_from_mediump(Builder *b, const HalfOptions *options)
{
    Mediump m = {.rewriter = rewriter_begin(b), .options = options};
    m.facts = ARENA_ARRAY(b->arena, Facts, m.rewriter.module.bound);
    choose_variables(&m);
    choose_instructions(&m);

    for (const SpirvInstruction *next = m.rewriter.module.code; next < m.rewriter.module.end; next++)
        rewrite(&m, next);
    rewriter_filter(&m.rewriter, SECTION_DECORATIONS, relaxes_half, &m);
    rewriter_end(&m.rewriter);
}
