#!/bin/sh
# same_bytes.sh DEMI OTHER...: the project's shaders give the same modules with each OTHER as with DEMI, with and without
# -O. An OTHER is a command that runs demi for another system, such as "qemu-aarch64 /path/to/demi".
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/support/test.sh
. "$root/tests/support/test.sh"
demi=$1
shift
[ $# -gt 0 ] || fail "name a command to compare with $demi"

enter_scratch_folder
cp -R "$root/tests/shaders" "$root/examples" .
stages='vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall'
printf '%s\n' shaders/*/* examples/* | grep -E "\\.($stages)(\\.glsl)?\$" >sources
xargs awk -f "$root/tests/ports/manifest.awk" <sources >all.demi

# compile_all COMMAND FOLDER: some jobs are meant to fail, which is exit code 2.
compile_all() {
    code=0
    eval "$1 build all.demi --no-cache --quiet -o $2" </dev/null >log 2>&1 || code=$?
    [ "$code" = 0 ] || [ "$code" = 2 ] || fail "$1 exits with $code: $(tail log)"
}

compile_all "\"$demi\"" expected
count=$(find expected -name '*.spv' | wc -l)
[ "$count" -gt "$(wc -l <sources)" ] || fail "only $count modules were made: $(tail log)"

for other; do
    rm -rf found
    compile_all "$other" found
    diff -r expected found || fail "$other gives other bytes"
    echo "$count modules are the same with $other"
done
