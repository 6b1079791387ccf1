#!/bin/sh
# Each folder includes only those that allowed.txt names for it, and never another's private headers.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/test.sh
. "$here/../support/test.sh"
cd "$1"

judge() {
    awk -f "$here/includes.awk" "$here/allowed.txt" -
}

faults=$(grep -r '^#include "' src tools grammar | judge)
[ -z "$faults" ] || fail "$faults"

for wrong in 'src/spirv/a.c:#include "tree/type.h"' 'tools/regress/a.c:#include "command/run.h"' \
    'tools/command/a.c:#include "api/options.h"' 'src/check/a.c:#include "check/expression/expression.h"' \
    'src/unlisted/a.c:#include "base/arena.h"'; do
    [ -n "$(echo "$wrong" | judge)" ] || fail "this is not caught: $wrong"
done
