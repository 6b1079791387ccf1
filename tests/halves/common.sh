# For the scripts here, whose arguments are demi and demi-regress: they run in a copy of files/, with both on PATH.
# shellcheck shell=sh
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/test.sh
. "$here/../support/test.sh"
export LC_ALL=C

need_programs spirv-val spirv-dis
enter_scratch_folder
mkdir bin
ln -s "$@" bin
PATH=$scratch/bin:$PATH
cp -R "$here/files/." .

# exits CODE COMMAND...: the command exits with this code. Leaves what it printed in `output`.
exits() {
    wanted=$1 code=0
    shift
    command=$*
    output=$("$@" 2>&1) || code=$?
    [ "$code" = "$wanted" ] || fail "$* exits with $code, not $wanted: $output"
}

# The validation layer must know Vulkan 1.4, and is looked for beside spirv-val.
need_validation_layer() {
    layer=$(dirname "$(command -v spirv-val)")/../share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json
    grep -Eqs '"api_version" *: *"1\.[4-9]\.' "$layer" || skip_for_lack_of "the validation layer of Vulkan 1.4"
}

# names_planted_lines FILE...: `output` names the lines that these files mark with "// fault: WORD", and no others.
names_planted_lines() {
    grep -Hn '// fault: ' "$@" | sed 's|^\([^:]*:[0-9]*\):.*// fault: |\1 |' | sort >planted
    [ -s planted ] || fail "nothing is planted in $*"
    echo "$output" | sed -En 's/^ *(\.\/)?([^ :]+:[0-9]+): a [a-z ]*(overflows|flushed|NaN).*/\2 \3/p' | sort -u >named
    diff planted named || fail "other lines are named than those planted, by: $command"
}
