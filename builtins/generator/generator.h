/* Turns the .def tables in builtins/ and SPIRV-Headers' grammar into constant C tables that hold no pointers.
 *
 * Each table has a reader, which turns its rows into the text of C initialisers for the structs in src/language. The
 * rows that a shader reaches by name are collected under that name, and written out name by name at the end.
 *
 * This is a short-lived build tool. It never frees memory, and it stops at the first mistake in a table, with the file
 * and line. A misspelt name that it only copies into the C text, such as a stage, is left to the C compiler. */
#ifndef DEMI_GENERATOR_H
#define DEMI_GENERATOR_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct Generator Generator;

/* support.c: memory and files */

/* A growing string. `data` is null until something is appended. */
typedef struct {
    char *data;
    size_t size, capacity;
} Buffer;

_Noreturn void die(const char *pattern, ...) PRINTF_LIKE(1);

/* The block is filled with zeros. */
void *allocate(size_t size);
void *reallocate(void *block, size_t size);

/* Null if there is no such file. */
char *read_file(const char *path);

/* An unchanged file keeps its time, so that nothing is compiled again. */
void write_if_changed(const char *path, const Buffer *buffer);

/* list.c: lists and maps of strings */

typedef struct {
    const char **items;
    int count;
} List;

/* Keys and their values, in the order that they were added. */
typedef struct {
    List keys, values;
} Map;

/* Each of these returns the item's index. list_find returns -1 if it is absent, and list_intern then adds it. */
int list_add(List *list, const char *item);
int list_find(const List *list, const char *item);
int list_intern(List *list, const char *item);

/* These two return the key's index, which is -1 if it is absent. */
int map_add(Map *map, const char *key, const char *value);
int map_find(const Map *map, const char *key);

/* Null if the key is absent. */
const char *map_get(const Map *map, const char *key);

/* text.c: strings */

const char *format(const char *pattern, ...) PRINTF_LIKE(1);
void append(Buffer *buffer, const char *pattern, ...) PRINTF_LIKE(2);

/* Never null. */
const char *contents(const Buffer *buffer);

/* False if either is null. */
bool same(const char *a, const char *b);

/* The rest of `text` if it starts with `prefix`, and otherwise null. */
const char *after_prefix(const char *text, const char *prefix);

const char *upper_case(const char *text);
const char *lower_case(const char *text);

/* The decimal or hexadecimal number that `text` starts with. */
int number(const char *text);

/* The non-empty pieces of `text`, which may be null. */
List split(const char *text, const char *separators);

/* json.c: SPIRV-Headers' files */

/* A scalar has `text`, and an object or array has `children`. A member of an object has a `key` too. */
typedef struct Json {
    const char *key, *text;
    struct Json *children, *next;
} Json;

/* Null if there is no such file. */
const Json *json_read(const char *path);

/* These give a member of an object, the first item of an array member, and the text of a scalar member. Each returns
 * null if the member is absent or the object is null. */
const Json *json_member(const Json *object, const char *key);
const Json *json_items(const Json *object, const char *key);
const char *json_text(const Json *object, const char *key);

/* row.c: the syntax that all tables share */

typedef struct {
    const char *file;
    int line; /* where the row starts */
    const char *section;
    List fields;   /* the tokens before the first attribute */
    Map own;       /* the row's attributes; a flag's value is its own name */
    Map inherited; /* its section's attributes */
} Row;

/* Says how many of a row's tokens are fields. */
typedef int FieldCounter(const char *section, const List *tokens);
typedef void RowReader(Generator *g, const Row *row);

void read_table(Generator *g, const char *path, FieldCounter *count_fields, RowReader *read_row);
FieldCounter one_field, two_fields;

/* The value of an attribute, from the row or else from its section. Null if neither has it. */
const char *row_value(const Row *row, const char *key);
const char *row_value_or(const Row *row, const char *key, const char *otherwise);
bool row_has(const Row *row, const char *key);

/* Counted from 1, which is the last field. */
const char *row_field_from_end(const Row *row, int position);

_Noreturn void row_fail(const Row *row, const char *message, const char *subject);

/* emit.c: C text */

/* Appends ".member = VALUE, " to the members of an initialiser. */
#define SET(members, member, pattern, ...) append(members, "." member " = " pattern ", ", __VA_ARGS__)

/* The whole initialiser that has these members. */
const char *braced(const Buffer *members);

/* Turns "a|b" into the C expression "0 | PREFIXA | PREFIXB". `alternatives` may be null. */
const char *mask_of(const char *prefix, const char *alternatives);

/* Adds an enumeration of PREFIX_NAME, which ends with PREFIX_COUNT, to language_ids.h. */
void emit_enum(Generator *g, const char *type, const char *prefix, const List *names);

/* `declaration` is the array's element type and name. */
void emit_array(Buffer *out, const char *declaration, const List *initialisers);

/* names.c: the names that the tables know */

/* The tables whose rows are found by name, in the order of their Spans in a KnownName. */
typedef enum { TABLE_KEYWORDS, TABLE_FUNCTIONS, TABLE_VARIABLES, TABLE_LAYOUTS, NAMED_TABLE_COUNT } NamedTable;

/* What becomes a KnownName. */
typedef struct {
    List rows[NAMED_TABLE_COUNT]; /* initialisers */
    int extension;                /* its ExtensionId; 0 if it names none */
} KnownRows;

/* Where `text` lies in table_text. Null gives 0, the empty string. */
int text_offset(Generator *g, const char *text);

/* The index of `name` in known_names, to which it is added if it is new. Null gives 0, which is KNOWN_NONE. */
int known_id(Generator *g, const char *name);
KnownRows *known_rows(Generator *g, const char *name);

/* Adds a row that is found under `name`. `members` are those of its initialiser, except for `known`. */
void known_add_row(Generator *g, const char *name, NamedTable table, const char *members);

void read_known_names(Generator *g, const char *path);
void emit_known_names(Generator *g);

/* grammar.c: SPIR-V's names and numbers */

void read_grammar(Generator *g, const char *folder, Buffer *tables);
bool grammar_has(const Generator *g, const char *name);

/* The C name of an enumerant, which then counts as in use; SPIRV_NONE if `name` is null. */
const char *spirv_name(Generator *g, const char *kind, const char *name);

/* The initialiser of a Need, from a row's `capability` and `extension`. */
const char *spirv_need(Generator *g, const Row *row);

void collect_spirv_names(Generator *g, const char *source_path);
void emit_spirv_names(const Generator *g, Buffer *out);

/* gates.c: where things exist */

/* The attributes that make a gate. One that is null does not restrict it. */
typedef struct {
    const char *glsl, *es, *with;
    bool stays_in_compatibility;
    const char *stages, *clients, *spirv;
    const char *also[2];   /* features that must exist too */
    const char *otherwise; /* a feature that opens the gate by itself */
} GateAttributes;

/* Adds what must have index 0: the gate that is always open, and the empty list of extensions. */
void start_gates(Generator *g);

/* The row's `and` is also[0], which leaves also[1] to the caller. */
GateAttributes gate_attributes(const Row *row);

/* These return a GateId. Equal gates share one. A null feature gives 0, which is always open. */
int intern_gate(Generator *g, const Row *row, const GateAttributes *attributes);
int gate_of(Generator *g, const Row *row);
int feature_gate(const Generator *g, const Row *row, const char *feature);

/* The offset in gate_extensions of a list such as "EXT_a|EXT_b", which may be null. */
int extension_list(Generator *g, const Row *row, const char *alternatives);

void read_features(Generator *g, const char *path);
void emit_gates(Generator *g);

/* extensions.c */

void read_extensions(Generator *g, const char *path);
void emit_extensions(Generator *g);

/* patterns.c: types, as the tables spell them */

/* These return the members of a TypePattern. `detail` is a C expression. */
const char *numeric_pattern(const char *scalar, int rows, int columns);
const char *other_pattern(const char *kind, const char *scalar, const char *detail);

/* The initialiser of the TypePattern for a spelling such as `vec2`, `T.bool` or `ivec2[4]`. */
const char *type_pattern(const Generator *g, const Row *row, const char *spelling);

/* A C expression with a bit for each scalar in a list such as "floats|int", which may be null. */
const char *scalar_mask(const Generator *g, const Row *row, const char *alternatives);

/* types.c */

void read_types(Generator *g, const char *path);

/* The mask of the ImageTraits that a keyword spells: sampler2DArray is combined, 2d and array. */
const char *image_traits(const Row *row, const char *keyword);

void emit_types(Generator *g);

/* keywords.c */

/* `meaning` holds the members of a Keyword that give its token and what the token carries. */
void add_keyword(Generator *g, const Row *row, const char *name, int gate, const char *meaning);

/* The same, where `reserved` is the feature that says in which versions the name is a reserved word. */
void add_reserved_keyword(Generator *g, const Row *row, const char *name, int gate, const char *reserved,
                          const char *meaning);
void read_keywords(Generator *g, const char *path);

/* qualifiers.c */

bool is_precision(const char *token);

/* The Precision that `token` spells, which is PRECISION_NONE if it spells none. */
const char *precision_of(const char *token);

void read_qualifiers(Generator *g, const char *path);
void emit_qualifiers(Generator *g);

/* layouts.c */

void read_layouts(Generator *g, const char *path);
void emit_layouts(Generator *g);

/* variables.c */

FieldCounter count_variable_fields;
RowReader read_variable;
void read_variables(Generator *g, const char *path);

/* limits.c */

void read_limits(Generator *g, const char *path);
void emit_limits(Generator *g);

/* functions.c */

void read_functions(Generator *g, const char *path);
void emit_functions(Generator *g);

/* All that has been read. Unless its comment says otherwise, a Map goes from a row's name to its initialiser, and the
 * index of a name is its number in the generated enumeration. */
struct Generator {
    Buffer ids;    /* the text of language_ids.h */
    Buffer tables; /* the text of language_tables.c */

    /* grammar.c */
    List spirv_names;    /* those in use, such as SpvOpFAdd */
    List grammar_names;  /* every name that SPIRV-Headers has */
    List grammar_values; /* the number of each */

    /* names.c */
    List texts;            /* the strings in table_text */
    List known_names;      /* a name's KnownId is its index plus 1 */
    KnownRows *known_rows; /* one for each of known_names */

    /* gates.c and extensions.c */
    List gates;           /* initialisers */
    List extension_lists; /* each is ExtensionIds, separated by commas, and then 0 */
    Map features;
    List feature_gates;  /* the GateId of each feature */
    List extensions;     /* their names, without GL_ */
    List extension_rows; /* the initialiser of each */

    /* types.c */
    Map scalars;
    Map opaques;
    Map scalar_sets;     /* from a set's name to its mask */
    Map type_keywords;   /* from a keyword to the members of its TypePattern */
    Map image_prefixes;  /* from a scalar that images may hold to the prefix of their keywords */
    List image_features; /* for each of those scalars, the feature that gives such images */

    /* qualifiers.c and layouts.c */
    Map storages;
    Map qualifiers;        /* all but the storages and precisions; each has a bit */
    List qualifier_groups; /* the section of each */
    List layout_ids;

    /* limits.c */
    List limits; /* initialisers */

    /* functions.c */
    List parameters, operands; /* initialisers */
    List lowerings, checks;    /* the names that rows give with `lower` and `check` */
};

#endif
