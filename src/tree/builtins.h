/* The rows of the tables that builtins/generator makes; builtins/README.md explains what they say. */
#ifndef DEMI_TREE_BUILTINS_H
#define DEMI_TREE_BUILTINS_H

#include "base/floats.h"
#include "base/language.h"

#include "spirv_names.h"

/* What a module must declare to use something. The extension is named only where the capabilities do not imply it. */
typedef struct {
    uint32_t capabilities[2];
    uint32_t extension;
} Need;

/* Types */

typedef enum { KIND_NONE, KIND_BOOL, KIND_INT, KIND_UINT, KIND_FLOAT } ScalarKind;

typedef struct {
    uint8_t kind, width;
    FloatFormat format;
    uint8_t wide;            /* the 32-bit scalar that holds all its values; itself, from 32 bits up */
    bool is_conversion_only; /* it has no operators */
    GateId arithmetic;       /* without this it can only be stored and converted */
    GateId overloads;        /* where built-in functions take it */
    uint32_t name, vector, matrix, image, suffix;
    uint32_t encoding;
    Need need;
} Scalar;

typedef struct {
    uint16_t word;
    uint32_t instruction;
    Need need;
    bool is_local; /* it is declared as a plain variable, and not as a uniform */
} Opaque;

typedef enum {
    IMAGE_1D = 1 << 0,
    IMAGE_2D = 1 << 1,
    IMAGE_3D = 1 << 2,
    IMAGE_CUBE = 1 << 3,
    IMAGE_RECT = 1 << 4,
    IMAGE_BUFFER = 1 << 5,
    IMAGE_SUBPASS = 1 << 6,
    IMAGE_ATTACHMENT = 1 << 7,
    IMAGE_EXTERNAL = 1 << 8,
    IMAGE_YUV = 1 << 9,
    IMAGE_ARRAY = 1 << 10,
    IMAGE_SHADOW = 1 << 11,
    IMAGE_MS = 1 << 12,
    IMAGE_COMBINED = 1 << 13, /* sampler2D */
    IMAGE_TEXTURE = 1 << 14,  /* texture2D */
    IMAGE_STORAGE = 1 << 15,  /* image2D, subpassInput */
} ImageTrait;

typedef enum {
    PATTERN_VOID,
    PATTERN_NUMERIC,
    PATTERN_IMAGE,
    PATTERN_OPAQUE,
    PATTERN_ANY,
    PATTERN_ARRAY,
    PATTERN_STRING,
    PATTERN_FUNCTION,
    PATTERN_BLOCK,
    PATTERN_STRUCT,
    PATTERN_TYPEOF,
} PatternKind;

/* A signature's variables, where a pattern has a scalar or a size. */
enum { SCALAR_T = SCALAR_COUNT, SCALAR_G };
enum {
    SIZE_N = 5,
    SIZE_N_VECTOR, /* N, when it may not be 1 */
    SIZE_C,
    SIZE_TEXEL, /* the rest follow from the image's traits */
    SIZE_COORD,
    SIZE_COMPARED, /* beside a separate depth reference */
    SIZE_LOCATION,
    SIZE_PROJECTED,
    SIZE_DIMENSIONS,
    SIZE_POSITION,
    SIZE_EXTENT,
};
enum { PATTERN_UNSIZED = UINT16_MAX };

typedef struct {
    uint8_t kind, scalar, rows, columns;
    uint16_t detail; /* image traits, an OpaqueId, or the argument whose type this is */
    uint16_t length; /* 0 if it is not an array */
} TypePattern;

/* Qualifiers */

typedef enum { PRECISION_NONE, PRECISION_LOWP, PRECISION_MEDIUMP, PRECISION_HIGHP } Precision;

typedef enum {
    GROUP_STORAGE,
    GROUP_PRECISION,
    GROUP_INTERPOLATION,
    GROUP_AUXILIARY,
    GROUP_MESH,
    GROUP_MEMORY,
    GROUP_OTHER,
} QualifierGroup;

typedef struct {
    uint32_t spelling;
    uint32_t storage_class;
    Need need;
    bool is_readonly;
    bool is_located; /* built-in functions name its variables by their location */
    bool is_memory;  /* other invocations see it */
} Storage;

typedef struct {
    uint32_t spelling;
    uint32_t decoration;
    Need need;
} QualifierRow;

typedef struct Keyword {
    uint16_t word;
    GateId gate;
    GateId reserved; /* where the gate is closed but the word is still no identifier */
    uint8_t token;
    uint8_t group, value; /* of a qualifier: its StorageId, its Precision or its bit */
    TypePattern type;
} Keyword;

typedef enum { TARGET_VARIABLE = 1, TARGET_BLOCK = 2, TARGET_MEMBER = 4, TARGET_DEFAULT = 8 } LayoutTarget;
typedef enum { EFFECT_NONE, EFFECT_DECORATE, EFFECT_MODE, EFFECT_FORMAT } LayoutEffect;

typedef struct {
    uint16_t word;
    uint16_t spelling; /* `word` is in lower case */
    uint16_t id, key;  /* LayoutIds: its own, and that of the group whose members override one another */
    uint16_t only;     /* the one built-in variable that it may qualify */
    GateId gate;
    uint8_t targets, effect;
    uint8_t scalar; /* of an image format's texels */
    uint8_t size;   /* vertices in a primitive */
    bool has_value, is_power_of_two;
    int32_t minimum, maximum;
    struct {
        uint16_t word; /* the gl_Max... constant that bounds the value too */
        uint8_t axis, scale;
        bool is_exclusive;
    } limit;
    uint32_t storages;
    uint32_t spirv;
    Need need;
} LayoutRow;

/* Variables */

typedef enum { ROLE_VARIABLE, ROLE_CONSTANT, ROLE_BLOCK, ROLE_MEMBER, ROLE_FIELD } VariableRole;

typedef struct {
    uint16_t word, name, block;
    uint16_t size_word; /* the constant that gives its array's size */
    GateId gate;
    uint8_t role, storage, precision;
    bool is_redeclarable;
    bool may_be_shorter; /* that constant only bounds the size */
    TypePattern type;
    int32_t values[3];
    uint32_t builtin, write_mode;
    Need need;
    uint64_t flags;
} BuiltinVariable;

/* Functions */

typedef enum { PASS_IN, PASS_CONST, PASS_OUT, PASS_INOUT, PASS_REF } Passing;

typedef struct {
    TypePattern type;
    uint8_t passing;
    uint16_t name; /* a word; lowering tells a texture function's operands apart by it */
} BuiltinParameter;

typedef enum {
    OPERAND_ARGUMENT,
    OPERAND_LITERAL_ARGUMENT,
    OPERAND_LOCATED,
    OPERAND_CONSTANT,
    OPERAND_LITERAL
} OperandKind;

typedef struct {
    uint8_t kind, argument;
    uint32_t value;
} BuiltinOperand;

typedef enum {
    SET_CORE,
    SET_GLSL,
    SET_AMD_GCN,
    SET_AMD_BALLOT,
    SET_AMD_TRINARY,
    SET_AMD_VERTEX,
    SET_PRINTF
} InstructionSet;

enum { YIELD_RESULT = UINT8_MAX, MOST_BUILTIN_PARAMETERS = 16 };

typedef struct {
    uint16_t word;
    GateId gate;
    Span parameters, operands;
    TypePattern result;
    uint32_t scalars; /* T's */
    struct {
        uint16_t any, all, none;
        uint32_t scalars; /* G's */
    } image;
    uint32_t instruction;
    Need need;
    uint8_t set, precision, fold, lowering, check;
    uint8_t yield_count, yields[2]; /* where the instruction's result, or each member of it, goes */
    bool splats : 1, goes_by_columns : 1, widens : 1, is_variadic : 1;
} BuiltinFunction;

extern const Scalar scalars[];
extern const Opaque opaques[];
extern const Storage storages[];
extern const QualifierRow qualifier_rows[];
extern const Keyword keywords[];
extern const LayoutRow layout_rows[];
extern const BuiltinVariable builtin_variables[];
extern const BuiltinFunction builtin_functions[];
extern const BuiltinParameter builtin_parameters[];
extern const BuiltinOperand builtin_operands[];

#endif
