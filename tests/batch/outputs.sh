#!/bin/sh
# What a build embeds and prints.
# shellcheck source=tests/batch/common.sh
. "$(dirname "$0")/common.sh"
make_game 3

build -o out
build -o out --embed out/all --depfile all.d
[ "$(grep -c 'const uint32_t .*\[' out/all.c)" = 7 ] || fail "identical modules are not shared"
grep -q 'game/include/gain.h' all.d || fail "the depfile lacks an include"
cat >main.c <<'PROGRAM'
#include "out/all.h"
#include <stdio.h>
int main(int count, char **names)
{
    const all_module *module = all_find(names[count - 1]);
    return all_count != 13 || !module || fwrite(module->words, module->size, 1, stdout) != 1;
}
PROGRAM
quietly "$2" -std=c99 -Wall -Wextra -Werror main.c out/all.c -o show
./show scale.comp.vec4.1.2.spv | cmp - out/scale.comp.vec4.1.2.spv || fail "an embedded module differs from its file"
! ./show absent.spv || fail "a module that is not there is found"

printf '#if LEVEL == 2\n#error too loud\n#endif\n' >>game/scale.comp
rm -r out
build_fails 2 game/game.demi -o out
expect "9 compiled, 0 up to date, 4 failed"
expect "LEVEL=2"
[ "$(echo "$output" | grep -c 'error: .*too loud')" = 1 ] || fail "one error is printed for each job: $output"
[ "$(find out -name '*.spv' | wc -l)" = 9 ] || fail "the good jobs, and no others, must have outputs"
build_fails 2 game/game.demi -o out
expect "too loud"

echo 'axes A 1' >>game/game.demi
build_fails 1 game/game.demi -o out
expect "game.demi:8: error:"
