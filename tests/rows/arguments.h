/* The arguments that a row's signature does not say enough about, such as memory semantics and cooperative matrices. */
#ifndef DEMI_TESTS_ROWS_ARGUMENTS_H
#define DEMI_TESTS_ROWS_ARGUMENTS_H

typedef struct {
    const char *functions; /* a shell pattern */
    const char *parameter; /* its name; or "..." for the further arguments, or "return" for where the result goes */
    const char *argument;
    const char *declaration; /* null if the argument needs none */
} WrittenArgument;

/* Null if any value of the parameter's type will do. */
const WrittenArgument *written_argument(const char *function, const char *parameter);

#endif
