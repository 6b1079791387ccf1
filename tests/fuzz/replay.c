/* Stands in for libFuzzer in an ordinary build: runs a target on each file that it is given. */
#include "fuzz.h"
#include "support/process.h"

#include <stdio.h>
#include <stdlib.h>

int main(int count, char **paths)
{
    for (int i = 1; i < count; i++) {
        fprintf(stderr, "%s\n", paths[i]);
        Captured input = bytes_of_file(paths[i]);
        LLVMFuzzerTestOneInput((const uint8_t *)input.text, input.size);
        free(input.text);
    }
    return count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
