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
