/* The generator gives a placeholder to a Spv... name that SPIRV-Headers lack, so that demi builds with old headers.
 * These headers have every name that demi needs, so a name that is absent from them is misspelt. */
#include "spirv_names.h"

#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    const char *absent = SPIRV_ABSENT_NAMES;
    if (*absent == '\0')
        return EXIT_SUCCESS;

    printf("SPIRV-Headers do not have:%s\n", absent);
    return EXIT_FAILURE;
}
