/* The rows of the tables that builtins/generator makes; builtins/README.md explains what they say.
 *
 * The tables hold no pointers. A member that stands for a string is an offset in table_text, where 0 is the empty
 * string. A member called `known` is the index in known_names of the name under which the row is found. A SPIR-V
 * enumerant that a row does not have is SPIRV_NONE. Enumerations are kept in small integers, to keep the rows small. */
#ifndef DEMI_LANGUAGE_TABLES_H
#define DEMI_LANGUAGE_TABLES_H

#include "language/language.h"
#include "number/function.h"

#include "spirv_names.h"

/* What a module must declare to use something. The extension is named only where the capabilities do not imply it. */
typedef struct {
    uint32_t capabilities[2];
    uint32_t extension; /* a string */
} Need;

/* Types */

/* Indexed by ScalarId. */
typedef struct {
    uint8_t kind, width;
    FloatFormat format;
    uint8_t wide;            /* the 32-bit scalar that holds all its values; itself, from 32 bits up */
    bool is_conversion_only; /* it has no operators */
    GateId arithmetic;       /* where this is closed, it can only be stored and converted */
    GateId overloads;        /* where built-in functions take it */

    /* Strings: its keyword, the prefixes of its vectors', matrices' and images' keywords, and its literals' suffix. */
    uint32_t name, vector, matrix, image, suffix;

    uint32_t encoding; /* SPIR-V's FPEncoding */
    Need need;
} Scalar;

/* An opaque type other than an image. Indexed by OpaqueId. */
typedef struct {
    uint16_t known;       /* its first keyword */
    uint32_t instruction; /* the one that declares the type */
    Need need;
    bool is_local; /* it is declared as a plain variable, and not as a uniform */
} Opaque;

/* What an image type's keyword spells, as bits. */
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
    PATTERN_NUMERIC, /* a scalar, vector or matrix */
    PATTERN_IMAGE,
    PATTERN_OPAQUE,
    PATTERN_ANY, /* this and the next five match any argument of their kind */
    PATTERN_ARRAY,
    PATTERN_STRING,
    PATTERN_FUNCTION,
    PATTERN_BLOCK,
    PATTERN_STRUCT,
    PATTERN_TYPEOF, /* the type of another argument */
} PatternKind;

/* A pattern's scalar may be a letter that each call binds: T, or G, the scalar of the image's texels. */
enum { SCALAR_T = SCALAR_COUNT, SCALAR_G };

/* A pattern's rows or columns are a number from 1 to 4, or one of these. */
enum {
    SIZE_N = 5,    /* the components of T, or the rows of M */
    SIZE_N_VECTOR, /* the same, where it may not be 1 */
    SIZE_C,        /* the columns of M */

    /* These follow from the image's traits. */
    SIZE_TEXEL,      /* S.texel */
    SIZE_COORD,      /* S.coord */
    SIZE_COMPARED,   /* S.compared */
    SIZE_LOCATION,   /* S.location */
    SIZE_PROJECTED,  /* S.projected */
    SIZE_DIMENSIONS, /* S.gradient and S.offset */
    SIZE_POSITION,   /* S.position */
    SIZE_EXTENT,     /* S.size */
};

/* The length of an array that is written with []. */
enum { PATTERN_UNSIZED = UINT16_MAX };

/* One type, or a family of types. */
typedef struct {
    uint8_t kind; /* a PatternKind */
    uint8_t scalar, rows, columns;
    uint16_t detail; /* by kind: the ImageTraits (0 for S), the OpaqueId, or the index of the other argument */
    uint16_t length; /* 0 if it is not an array */
} TypePattern;

/* Qualifiers */

typedef enum { PRECISION_NONE, PRECISION_LOWP, PRECISION_MEDIUMP, PRECISION_HIGHP } Precision;

/* The sections of qualifiers.def. */
typedef enum {
    GROUP_STORAGE,
    GROUP_PRECISION,
    GROUP_INTERPOLATION,
    GROUP_AUXILIARY,
    GROUP_MESH,
    GROUP_MEMORY,
    GROUP_OTHER,
} QualifierGroup;

/* A storage qualifier. Indexed by StorageId. */
typedef struct {
    uint32_t spelling;
    uint32_t storage_class;
    Need need;
    bool is_readonly;
    bool is_memory; /* other invocations see it */
} Storage;

/* A qualifier that is neither a storage nor a precision. Indexed by the number of its QUALIFIER_ bit. */
typedef struct {
    uint32_t spelling;
    uint32_t decoration;
    Need need;
} QualifierRow;

typedef struct Keyword {
    uint16_t known;
    GateId gate;
    GateId reserved; /* where the name is an error, and not an identifier, while `gate` is closed */
    uint8_t token;
    uint8_t group;    /* of a qualifier: its QualifierGroup */
    uint8_t value;    /* of a qualifier: its StorageId, its Precision or the number of its bit */
    TypePattern type; /* of a type's keyword */
} Keyword;

/* What a layout qualifier may qualify, as bits. TARGET_DEFAULT is a declaration such as `layout(triangles) in;`. */
typedef enum { TARGET_VARIABLE = 1, TARGET_BLOCK = 2, TARGET_MEMBER = 4, TARGET_DEFAULT = 8 } LayoutTarget;

/* Whether a layout qualifier becomes a decoration, an execution mode or an image format. */
typedef enum { EFFECT_NONE, EFFECT_DECORATE, EFFECT_MODE, EFFECT_FORMAT } LayoutEffect;

typedef struct {
    uint16_t known;    /* its name in lower case */
    uint16_t spelling; /* the known name that spells it as its specification does */
    uint16_t id;       /* its LayoutId */
    uint16_t key;      /* the LayoutId of its group, whose members override one another; otherwise its own */
    uint16_t only;     /* the known name of the one built-in variable that it may qualify, or 0 */
    GateId gate;
    uint8_t targets; /* LayoutTargets */
    uint8_t effect;  /* a LayoutEffect */
    uint8_t scalar;  /* of an image format's texels */
    uint8_t size;    /* the vertices in a primitive */
    bool has_value, is_power_of_two;
    int32_t minimum, maximum;

    /* A gl_Max... constant that bounds the value too: its component `axis`, multiplied by `scale`. */
    struct {
        uint16_t known;
        uint8_t axis, scale;
        bool is_exclusive;
    } limit;

    uint32_t storages; /* STORAGES_ bits */
    uint32_t spirv;    /* the enumerant that its effect uses */
    Need need;
} LayoutRow;

/* Variables */

typedef enum {
    ROLE_VARIABLE,
    ROLE_CONSTANT,
    ROLE_BLOCK,  /* an instance of a block, such as gl_in */
    ROLE_MEMBER, /* of a block */
    ROLE_FIELD,  /* of a struct */
} VariableRole;

/* A row that belongs to a block or struct is found under that name. All but a field are found under their own too. */
typedef struct {
    uint16_t known;
    uint16_t name;          /* a known name; 0 for a block's instance that has none */
    uint16_t block;         /* the known name of its block or struct, or 0 */
    uint16_t size_constant; /* the known name of the constant that gives its array's size, or 0 */
    GateId gate;
    uint8_t role, precision;
    uint8_t storage; /* of a member: the one storage whose blocks have it, or STORAGE_NONE if all do */
    bool is_redeclarable;
    bool may_be_shorter; /* size_constant only bounds the size */
    TypePattern type;
    int32_t values[3];   /* a constant's components */
    uint32_t builtin;    /* its BuiltIn decoration */
    uint32_t write_mode; /* the execution mode that writing it requires */
    Need need;
    uint64_t flags; /* QUALIFIER_ bits */
} BuiltinVariable;

/* A limit that the options may set. There are DEVICE_LIMIT_COUNT. */
typedef struct {
    uint32_t name; /* a string, as in glslang's .conf files */
    int32_t usual_value;
    bool is_switch; /* it says whether an ESSL 1.00 device has some part of the language */
} DeviceLimit;

/* Functions */

/* A PASS_CONST argument must be constant. A PASS_REF one is passed as a pointer to the variable itself. */
typedef enum { PASS_IN, PASS_CONST, PASS_OUT, PASS_INOUT, PASS_REF } Passing;

typedef struct {
    TypePattern type;
    uint8_t passing;
    uint16_t
        name; /* a known name, by which lowering tells the arguments of texture, image and atomic functions apart */
} BuiltinParameter;

typedef enum {
    OPERAND_ARGUMENT,         /* the argument's id */
    OPERAND_LITERAL_ARGUMENT, /* the constant argument's value, as a literal word */
    OPERAND_LOCATED,          /* the variable of storage `value` whose location is the argument */
    OPERAND_CONSTANT,         /* the id of the uint constant `value` */
    OPERAND_LITERAL           /* `value`, as a literal word */
} OperandKind;

typedef struct {
    uint8_t kind;
    uint8_t argument; /* its index */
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

enum { MOST_BUILTIN_PARAMETERS = 16 };

/* In `yields`, this stands for the call's own result. */
enum { YIELD_RESULT = UINT8_MAX };

/* A family of overloads that have the same number of parameters and the same instruction. */
typedef struct {
    uint16_t known;
    GateId gate;
    Span parameters; /* in builtin_parameters */
    Span operands;   /* in builtin_operands; empty if the instruction takes the arguments in order */
    TypePattern result;
    uint32_t scalars; /* a bit for each scalar that T may be */

    /* The images that S may be. */
    struct {
        uint16_t any, all, none; /* the ImageTraits in `S:`, `having` and `without` */
        uint16_t excepted[3];    /* all the traits of each type in `except`; 0 after the last */
        uint32_t scalars;        /* a bit for each scalar that G may be */
    } image;

    uint32_t signature; /* as the table spells it, for editors; an offset in table_text */
    uint32_t instruction;
    Need need;
    uint8_t set;       /* an InstructionSet */
    uint8_t precision; /* of the result */
    uint8_t fold;      /* a FoldId */
    uint8_t lowering;  /* a LoweringId */
    uint8_t check;     /* a CheckId */

    /* Where the instruction's result, or each member of it, goes: YIELD_RESULT or the index of an `out` parameter. */
    uint8_t yield_count, yields[2];

    bool splats : 1;           /* scalar arguments are spread to the result's size */
    bool goes_by_columns : 1;  /* the instruction is applied to each column */
    bool widens : 1;           /* halves are converted to floats for the instruction */
    bool needs_own_scalar : 1; /* T's scalar must be that of an argument */
    bool is_variadic : 1;
} BuiltinFunction;

extern const Scalar scalars[];
extern const Opaque opaques[];
extern const Storage storages[];
extern const QualifierRow qualifier_rows[];
extern const Keyword keywords[];
extern const LayoutRow layout_rows[];
extern const BuiltinVariable builtin_variables[];
extern const DeviceLimit device_limits[];
extern const BuiltinFunction builtin_functions[];
extern const BuiltinParameter builtin_parameters[];
extern const BuiltinOperand builtin_operands[];

static inline NumberType scalar_number(unsigned scalar)
{
    return (NumberType){scalars[scalar].kind, scalars[scalar].width, scalars[scalar].format};
}

#endif
