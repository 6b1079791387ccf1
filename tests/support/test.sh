# What tests written in sh share.
# shellcheck shell=sh
set -eu

fail() {
    echo "failed: $*"
    exit 1
}

# As in skip.h.
skip_for_lack_of() {
    [ "${DEMI_NO_SKIPS:-}" != 1 ] || fail "DEMI_NO_SKIPS is set, and this test needs $1"
    echo "skipped: this test needs $1"
    exit 77
}

need_programs() {
    for program; do
        command -v "$program" >/dev/null || skip_for_lack_of "$program"
    done
}

# need_peer PROGRAM: it is a glslang or a glslc of the version that demi follows.
need_peer() {
    "$1" --version 2>&1 | grep -Eq "^(Glslang Version: 11:16\.6\.|shaderc v2026\.)" ||
        skip_for_lack_of "glslang 16.6 and glslc 2026"
}

# Goes to a new folder, `scratch`, which is removed at the end. There is a space in its path.
enter_scratch_folder() {
    scratch=$(mktemp -d "${TMPDIR:-/tmp}/demi test.XXXXXX")
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch"
}

# Shows a command's output only if it fails. Leaves the output in `output`.
quietly() {
    output=$("$@" 2>&1) || fail "$*
$output"
}

# expect TEXT: the last command that ran quietly printed this.
expect() {
    case $output in
    *"$1"*) ;;
    *) fail "'$1' is not in: $output" ;;
    esac
}

expect_no() {
    case $output in
    *"$1"*) fail "'$1' is in: $output" ;;
    esac
}
