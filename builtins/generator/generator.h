/* Turns the .def tables in builtins/ and SPIRV-Headers' grammar into constant C tables that hold no pointers.
 *
 * Each table has a reader, which turns its rows into C initialisers. A row that a shader reaches by name is filed
 * under that word, and all are written out in word order at the end. This is a short-lived build tool: it never
 * frees memory, and it stops at the first mistake with the table's file and line. */
#ifndef DEMI_GENERATOR_H
#define DEMI_GENERATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

/* support.c */

typedef struct {
    char *data;
    size_t size, capacity;
} Buffer;

typedef struct {
    const char **items;
    int count;
} List;

void *allocate(size_t size);
void *reallocate(void *block, size_t size);
_Noreturn void die(const char *pattern, ...) PRINTF_LIKE(1);
const char *format(const char *pattern, ...) PRINTF_LIKE(1);
void append(Buffer *buffer, const char *pattern, ...) PRINTF_LIKE(2);
const char *contents(const Buffer *buffer);
bool same(const char *a, const char *b);
const char *after_prefix(const char *text, const char *prefix);
const char *upper(const char *text);
const char *lower(const char *text);
int number(const char *text);
int list_add(List *list, const char *item);
int list_find(const List *list, const char *item);
int list_intern(List *list, const char *item);
List split(const char *text, const char *separators);
const char *mask_of(const char *prefix, const char *alternatives);
char *read_file(const char *path);
void write_if_changed(const char *path, const Buffer *buffer);

/* json.c */

typedef struct Json {
    const char *key, *text;
    struct Json *children, *next;
} Json;

const Json *json_read(const char *path);
const Json *json_member(const Json *object, const char *key);
const Json *json_items(const Json *object, const char *key);
const char *json_text(const Json *object, const char *key);

/* row.c */

typedef struct {
    List keys, values;
} Attributes;

typedef struct {
    const char *file, *section;
    int line;
    List fields; /* what stands before the first attribute */
    Attributes own, inherited;
} Row;

typedef struct Generator Generator;
typedef void RowReader(Generator *g, const Row *row);
typedef int FieldCounter(const List *tokens);

void read_table(Generator *g, const char *path, FieldCounter *count_fields, RowReader *read_row);
FieldCounter one_field, two_fields;
const char *row_own(const Row *row, const char *key);
const char *row_value(const Row *row, const char *key);
const char *row_value_or(const Row *row, const char *key, const char *otherwise);
_Noreturn void row_fail(const Row *row, const char *message, const char *subject);

/* words.c */

typedef enum { TABLE_KEYWORDS, TABLE_FUNCTIONS, TABLE_VARIABLES, TABLE_LAYOUTS, WORD_TABLE_COUNT } WordTable;

typedef struct {
    List rows[WORD_TABLE_COUNT];
    int extension; /* counted from 1 */
} WordRows;

struct Generator {
    Buffer ids, tables;   /* the header of enumerations, and the source file of tables */
    List spirv_names;     /* those in use, such as SpvOpFAdd */
    List grammar_names;   /* every name that SPIRV-Headers has... */
    List grammar_values;  /* ...and its number */
    List texts, words;    /* strings that tables refer to by offset; names that a shader can use */
    WordRows *word_rows;  /* parallel to `words` */
    List gates, features; /* initialisers; names */
    List feature_gates, feature_rows, gate_extensions;
    List extensions, extension_rows;
    List scalars, scalar_rows, set_names, set_masks;
    List image_prefixes, image_scalars, image_features;
    List opaques, opaque_rows, type_names, type_patterns;
    List storages, storage_rows, qualifiers, qualifier_groups, qualifier_rows, layout_ids;
    List parameters, operands, folds, lowerings, checks;
};

int text_offset(Generator *g, const char *text);
int word_index(Generator *g, const char *word);
void word_add_row(Generator *g, const char *word, WordTable table, const char *initialiser);
void emit_enum(Generator *g, const char *type, const char *prefix, const List *names);
void emit_array(Buffer *out, const char *declaration, const List *initialisers);
void read_words(Generator *g, const char *path);
void emit_words(Generator *g);

/* grammar.c */

void read_grammar(Generator *g, const char *folder, Buffer *tables);
bool grammar_has(const Generator *g, const char *name);
const char *spirv_name(Generator *g, const char *kind, const char *name);
const char *spirv_need(Generator *g, const Row *row);
void collect_spirv_names(Generator *g, const char *source_path);
void emit_spirv_names(const Generator *g, Buffer *out);

/* gates.c */

void read_extensions(Generator *g, const char *path);
void read_features(Generator *g, const char *path);
int gate_of(Generator *g, const Row *row, const char *also);
int feature_gate(const Generator *g, const Row *row, const char *feature);
void emit_gates(Generator *g);

/* types.c */

void read_types(Generator *g, const char *path);
const char *scalar_mask(const Generator *g, const Row *row, const char *alternatives);
const char *type_pattern(const Generator *g, const Row *row, const char *spelling);
void emit_types(Generator *g);

/* keywords.c */

void add_keyword(Generator *g, const Row *row, const char *word, int gate, const char *meaning);
void read_keywords(Generator *g, const char *path);
void read_qualifiers(Generator *g, const char *path);
void read_layouts(Generator *g, const char *path);
void emit_qualifiers(Generator *g);

/* variables.c, functions.c */

const char *precision_of(const char *word);
void read_variables(Generator *g, const char *path);
void read_functions(Generator *g, const char *path);
void emit_functions(Generator *g);

#endif
