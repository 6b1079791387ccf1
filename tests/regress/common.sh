# For the scripts here, whose arguments are demi-regress, demi and glslangValidator: they run in a copy of files/.
# shellcheck shell=sh
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/test.sh
. "$here/../support/test.sh"
regress=$1 reference=$3
export DEMI="$2"

need_peer "$reference"
enter_scratch_folder
cp -R "$here/files/." .

# exits CODE ARGUMENT...: demi-regress exits with this code. Leaves what it printed in `output`.
exits() {
    wanted=$1 code=0
    shift
    output=$("$regress" "$@" 2>&1) || code=$?
    [ "$code" = "$wanted" ] || fail "demi-regress $* exits with $code, not $wanted: $output"
}

# with_fault SED_SCRIPT CODE ARGUMENT...: the same, when it judges a compiler that has this fault.
with_fault() {
    export FAULT="$1"
    wanted=$2
    shift 2
    exits "$wanted" --reference "$reference" --candidate ./faulty.sh "$@"
}

# The validation layer must know Vulkan 1.4, and is looked for beside the reference. Where it is
# found, `validate` is the option that turns it on. It is slow, so only runs with something new to show use it.
validate=
layer=$(dirname "$reference")/../share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json
if grep -Eqs '"api_version" *: *"1\.[4-9]\.' "$layer"; then
    # shellcheck disable=SC2034
    validate=--validate
fi
