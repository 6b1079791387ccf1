/* What write.c, which writes the module, offers to write_function.c, which makes blocks. */
#ifndef DEMI_OPT_WRITER_H
#define DEMI_OPT_WRITER_H

#include "opt/ir.h"

typedef struct {
    Program *program;
    Arena *arena;
    Id *ids; /* by a node's number; 0 until it is first named */
    Id bound;
    Nodes reached; /* globals that have ids, but whose own operands may not */
    Words names, decorations, code;
} ModuleWriter;

/* Gives a node the next id when it is first named. A global is written only if that happens. */
static inline Id writer_id(ModuleWriter *writer, Node *node)
{
    Id *id = &writer->ids[node->number];
    if (*id)
        return *id;

    if (node->flags & NODE_GLOBAL)
        VECTOR_PUSH(writer->arena, writer->reached, node);
    *id = writer->bound++;
    return *id;
}

/* To write an instruction, add its opcode and operands one by one, and then call write_end with its first index. */
static inline void write_word(ModuleWriter *writer, Words *out, uint32_t word)
{
    VECTOR_PUSH(writer->arena, *out, word);
}

void write_end(const ModuleWriter *writer, Words *out, uint32_t start);

/* A whole instruction. */
void write_words(ModuleWriter *writer, Words *out, const uint32_t *words, uint32_t count);
#define WRITE(writer, out, ...)                                                                                        \
    write_words(writer, out, (const uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

void write_node(ModuleWriter *writer, Words *out, Node *node);

/* Copies the names and decorations that an id had in the input. */
void write_annotations(ModuleWriter *writer, Id old_id, Id id);

/* Writes the decorations that a value's flags stand for. */
void write_decorations(ModuleWriter *writer, Node *value);

void write_function(ModuleWriter *writer, const Function *function);

#endif
