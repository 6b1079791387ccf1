# For the scripts here, whose first argument is demi.
# shellcheck disable=SC2034 # the scripts that source this file read its variables
# shellcheck shell=sh
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/test.sh
. "$here/../support/test.sh"
export LC_ALL=C
unset MAKEFLAGS
demi=$1

need_programs make ninja
enter_scratch_folder

# The kinds of path in paths.txt that this Ninja reads, without CMake and through it.
case $(ninja --version) in
1.10.* | 1.11.*) through_cmake='all' ;;
*) through_cmake='all new' ;;
esac
read_by_ninja="$through_cmake direct"

# for_each_path prerequisite|target KINDS FUNCTION: calls the function for each path of these kinds, with `path` set,
# and `number` set to a number of its own.
for_each_path() {
    number=0 calls=0
    while read -r spelling as_prerequisite as_target <&3; do
        number=$((number + 1))
        case $spelling in '#' | '') continue ;; esac
        if [ "$1" = target ]; then kind=$as_target; else kind=$as_prerequisite; fi
        case " $2 " in *" $kind "*) ;; *) continue ;; esac
        path=$(printf '%b' "$spelling") calls=$((calls + 1))
        "$3"
    done 3<"$here/paths.txt"
    [ "$calls" -gt 0 ] || fail "no $1 is of the kinds '$2'"
}

# put PATH LINE...: writes a file, and dates it back.
put() {
    file=./$1
    shift
    mkdir -p "${file%/*}"
    printf '%s\n' "$@" >"$file"
    touch -t 200101010000 "$file"
}

put_shader() {
    put "$1" '#version 450' "${2:-}" 'void main() {}'
}

# Dates files ahead, so that no test has to wait for the clock.
change() {
    touch -t 203701010000 -- "$@"
}

in_new_folder() {
    cd "$(mktemp -d "$scratch/XXXXXX")"
}
