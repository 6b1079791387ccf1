/* Emits the calls of --half-check, and the functions that test each result.
 *
 * Values are tested by their bits, since a driver may assume that no float is infinite or NaN. */
#include "halves/check.h"

static const uint32_t MAGNITUDE_MASK = 0x7FFFFFFF;
static const uint32_t FLOAT_INFINITY = 0x7F800000;
static const uint32_t LEAST_NORMAL_HALF = 0x38800000;

enum { LANES = 4, SITES_IN_WORD = 32 };

/* At an operation */

static Id magnitudes(Builder *b, Id floats, unsigned size)
{
    Id uints = emit_uint_type(b, size);
    Id bits = SPIRV_OP(b, SpvOpBitcast, uints, floats);
    return SPIRV_OP(b, SpvOpBitwiseAnd, uints, bits, emit_uints(b, size, MAGNITUDE_MASK));
}

static Id greater_of(Builder *b, Id one, Id other, unsigned size)
{
    return SPIRV_OP(b, SpvOpExtInst, emit_uint_type(b, size), emit_glsl_set(b), SpvGlslUMax, one, other);
}

static Id column_of(Builder *b, CheckedValue value, unsigned index)
{
    if (value.shape.columns == 1)
        return value.id;
    return SPIRV_OP(b, SpvOpCompositeExtract, emit_float_type(b, value.shape.rows), value.id, index);
}

/* Makes a vec4 of a scalar or a vector, by repeating its last component. */
static Id as_four(Builder *b, Id vector, unsigned size)
{
    Id type = emit_float_type(b, LANES);
    if (size == 1)
        return SPIRV_OP(b, SpvOpCompositeConstruct, type, vector, vector, vector, vector);
    return size == LANES ? vector : SPIRV_OP(b, SpvOpVectorShuffle, type, vector, vector, 0, 1, size - 1, size - 1);
}

/* A matrix is represented by the greatest magnitude in each row. */
static Id operand_as_four(Builder *b, CheckedValue operand)
{
    unsigned rows = operand.shape.rows;
    if (operand.shape.columns == 1)
        return as_four(b, operand.id, rows);

    Id greatest = magnitudes(b, column_of(b, operand, 0), rows);
    for (unsigned i = 1; i < operand.shape.columns; i++)
        greatest = greater_of(b, greatest, magnitudes(b, column_of(b, operand, i), rows), rows);
    return as_four(b, SPIRV_OP(b, SpvOpBitcast, emit_float_type(b, rows), greatest), rows);
}

static uint32_t file_index(Checks *checks, const char *name)
{
    for (uint32_t i = checks->files.count; i-- > 0;)
        if (is_same_text(checks->files.items[i].name, name))
            return i;

    VECTOR_PUSH(checks->rewriter->b->arena, checks->files, (CheckedFile){.name = name});
    return checks->files.count - 1;
}

static uint32_t site_of(Checks *checks, uint32_t file, uint32_t line)
{
    MapValue *site = map_slot(checks->rewriter->b->arena, &checks->sites, map_pair(file, line));
    if (!site->number)
        site->number = ++checks->site_count;
    return (uint32_t)site->number - 1;
}

void checks_emit(Checks *checks, const CheckedOperation *operation)
{
    Builder *b = checks->rewriter->b;
    Position position = source_position(checks->options->sources, b->at);
    uint32_t file = file_index(checks, position.file ? position.name : ""), sizes = 0;

    Id arguments[CHECK_PARAMETER_COUNT];
    for (unsigned i = 0; i < MOST_CHECKED_OPERANDS; i++) {
        bool is_present = i < operation->operand_count;
        arguments[CHECK_OPERANDS + i] =
            is_present ? operand_as_four(b, operation->operands[i]) : emit_floats(b, LANES, 0);
        sizes |= is_present ? (uint32_t)operation->operands[i].shape.rows << 8 * i : 0;
    }
    arguments[CHECK_FLUSH_BOUND] = emit_uint(b, operation->may_lose_any_result ? FLOAT_INFINITY : LEAST_NORMAL_HALF);
    arguments[CHECK_SITE] = emit_uint(b, site_of(checks, file, position.line));
    arguments[CHECK_LINE] = emit_uint(b, position.line);
    arguments[CHECK_SIZES] = emit_uint(b, sizes);

    Shape shape = operation->result.shape;
    for (unsigned i = 0; i < shape.columns; i++) {
        arguments[CHECK_RESULT] = as_four(b, column_of(b, operation->result, i), shape.rows);
        arguments[CHECK_IN_FLOAT] = as_four(b, column_of(b, (CheckedValue){operation->in_float, shape}, i), shape.rows);
        emit_call(b, &checks->files.items[file].check, SPIRV_TYPE(b, SpvOpTypeVoid), arguments, COUNT_OF(arguments));
    }
}

/* A file's function */

static Id compare(Builder *b, uint32_t opcode, Id lanes, uint32_t bits)
{
    return SPIRV_OP(b, opcode, emit_bool_type(b, LANES), lanes, emit_uints(b, LANES, bits));
}

static Id both_lanes(Builder *b, Id one, Id other)
{
    return SPIRV_OP(b, SpvOpLogicalAnd, emit_bool_type(b, LANES), one, other);
}

static Id any(Builder *b, Id lanes)
{
    return SPIRV_OP(b, SpvOpAny, emit_bool_type(b, 1), lanes);
}

static Id all(Builder *b, Id lanes)
{
    return SPIRV_OP(b, SpvOpAll, emit_bool_type(b, 1), lanes);
}

/* The magnitudes that the tests look at. */
typedef struct {
    Id result, in_float, operands; /* the last is the greatest in each lane */
} Evidence;

/* An infinite result is an overflow if the result in float is finite, or if all the operands are. */
static Id overflows(Builder *b, Evidence evidence)
{
    Id bool_type = emit_bool_type(b, 1);
    Id is_infinite = compare(b, SpvOpIEqual, evidence.result, FLOAT_INFINITY);
    Id fits_float = compare(b, SpvOpULessThan, evidence.in_float, FLOAT_INFINITY);
    Id only_as_half = any(b, both_lanes(b, is_infinite, fits_float));

    Id has_finite_operands = all(b, compare(b, SpvOpULessThan, evidence.operands, FLOAT_INFINITY));
    Id from_finite = SPIRV_OP(b, SpvOpLogicalAnd, bool_type, has_finite_operands, any(b, is_infinite));
    return SPIRV_OP(b, SpvOpLogicalOr, bool_type, only_as_half, from_finite);
}

/* A zero result is a flush only if the result in float is below `bound`. Above it, terms have cancelled. */
static Id flushes(Builder *b, Evidence evidence, Id bound)
{
    Id bounds = SPIRV_OP(b, SpvOpCompositeConstruct, emit_uint_type(b, LANES), bound, bound, bound, bound);
    Id is_tiny = SPIRV_OP(b, SpvOpULessThan, emit_bool_type(b, LANES), evidence.in_float, bounds);
    Id is_lost = both_lanes(b, is_tiny, compare(b, SpvOpINotEqual, evidence.in_float, 0));
    return any(b, both_lanes(b, is_lost, compare(b, SpvOpIEqual, evidence.result, 0)));
}

static Id makes_nan(Builder *b, Evidence evidence)
{
    Id has_nan = any(b, compare(b, SpvOpUGreaterThan, evidence.result, FLOAT_INFINITY));
    Id from_numbers = all(b, compare(b, SpvOpULessThanEqual, evidence.operands, FLOAT_INFINITY));
    return SPIRV_OP(b, SpvOpLogicalAnd, emit_bool_type(b, 1), has_nan, from_numbers);
}

static Evidence gather_evidence(Builder *b, const Id *parameters)
{
    Evidence evidence;
    evidence.result = magnitudes(b, parameters[CHECK_RESULT], LANES);
    evidence.in_float = magnitudes(b, parameters[CHECK_IN_FLOAT], LANES);
    evidence.operands = magnitudes(b, parameters[CHECK_OPERANDS], LANES);
    for (unsigned i = 1; i < MOST_CHECKED_OPERANDS; i++)
        evidence.operands =
            greater_of(b, evidence.operands, magnitudes(b, parameters[CHECK_OPERANDS + i], LANES), LANES);
    return evidence;
}

/* Reports the fault, unless this invocation has reported the line already. */
static void report_once(const Checks *checks, const CheckedFile *file, const Id *parameters, HalfFault fault)
{
    Builder *b = checks->rewriter->b;
    Id uint = emit_uint_type(b, 1);
    Id index = SPIRV_OP(b, SpvOpUDiv, uint, parameters[CHECK_SITE], emit_uint(b, SITES_IN_WORD));
    Id shift = SPIRV_OP(b, SpvOpUMod, uint, parameters[CHECK_SITE], emit_uint(b, SITES_IN_WORD));
    Id bit = SPIRV_OP(b, SpvOpShiftLeftLogical, uint, emit_uint(b, 1), shift);

    Id pointer = SPIRV_OP(b, SpvOpAccessChain, SPIRV_TYPE(b, SpvOpTypePointer, SpvStorageClassPrivate, uint),
                          checks->seen, index);
    Id before = SPIRV_OP(b, SpvOpLoad, uint, pointer);
    Id after = SPIRV_OP(b, SpvOpBitwiseOr, uint, before, bit);
    SPIRV_DO(b, SpvOpStore, pointer, after);

    Id merge = emit_if(b, SPIRV_OP(b, SpvOpINotEqual, emit_bool_type(b, 1), before, after));
    report_emit(checks, file, parameters, fault);
    emit_end_if(b, merge);
}

static void define_for_file(const Checks *checks, const CheckedFile *file)
{
    Builder *b = checks->rewriter->b;
    Id parameters[CHECK_PARAMETER_COUNT];
    for (unsigned i = 0; i < CHECK_PARAMETER_COUNT; i++)
        parameters[i] = i < CHECK_FLUSH_BOUND ? emit_float_type(b, LANES) : emit_uint_type(b, 1);
    emit_function(b, &file->check, SPIRV_TYPE(b, SpvOpTypeVoid), parameters, COUNT_OF(parameters));
    spirv_name(b, file->check.id, "check_half");

    Evidence evidence = gather_evidence(b, parameters);
    Id is_found[FAULT_COUNT];
    is_found[FAULT_OVERFLOW] = overflows(b, evidence);
    is_found[FAULT_FLUSH] = flushes(b, evidence, parameters[CHECK_FLUSH_BOUND]);
    is_found[FAULT_NAN] = makes_nan(b, evidence);

    for (HalfFault fault = 0; fault < FAULT_COUNT; fault++) {
        Id merge = emit_if(b, is_found[fault]);
        report_once(checks, file, parameters, fault);
        emit_end_if(b, merge);
    }
    SPIRV_DO(b, SpvOpReturn);
    SPIRV_DO(b, SpvOpFunctionEnd);
}

static void declare_seen(Checks *checks)
{
    Builder *b = checks->rewriter->b;
    Id uint = emit_uint_type(b, 1), length = emit_uint(b, checks->site_count / SITES_IN_WORD + 1);
    Id array = SPIRV_TYPE(b, SpvOpTypeArray, uint, length);
    Id pointer = SPIRV_TYPE(b, SpvOpTypePointer, SpvStorageClassPrivate, array);
    Id zeros = SPIRV_CONSTANT(b, SpvOpConstantNull, array);

    checks->seen = spirv_new_id(b);
    SPIRV_EMIT(b, SECTION_GLOBALS, SpvOpVariable, pointer, checks->seen, SpvStorageClassPrivate, zeros);
    spirv_name(b, checks->seen, "reported_lines");
    rewriter_add_to_interface(checks->rewriter, checks->seen);
}

void checks_define(Checks *checks)
{
    if (checks->site_count == 0)
        return;

    declare_seen(checks);
    if (checks->options->check == CHECK_INTO_BUFFER)
        report_declare_buffer(checks);
    for (uint32_t i = 0; i < checks->files.count; i++)
        define_for_file(checks, &checks->files.items[i]);
}
