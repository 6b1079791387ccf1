/* The parser: it runs grammar/glsl.y over the preprocessor's tokens, and the grammar's actions call the checker. */
#ifndef DEMI_PARSE_PARSE_H
#define DEMI_PARSE_PARSE_H

#include "preprocess/preprocessor.h"

struct Checker;

/* Reads all of the preprocessor's tokens into the checker's unit. */
void parse_source(struct Checker *checker, Preprocessor *preprocessor, Sources *sources);

#endif
