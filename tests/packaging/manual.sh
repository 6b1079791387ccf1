#!/bin/sh
# The installed manual page and completion have the flags of --help, and the program takes each of them.
# shellcheck source=tests/packaging/common.sh
. "$1/tests/packaging/common.sh"
need_programs groff bash
install_into "$scratch/prefix"
PATH=$scratch/prefix/bin:$PATH

# complete_line WORD...: bash's offers for the last word.
complete_line() {
    bash -c '. "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
             _demi "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo " ${COMPREPLY[*]} "' \
        prefix/share/bash-completion/completions/demi "$@"
}

# check_command PROGRAM [SUBCOMMAND]
check_command() {
    groff -man -ww -Tascii -P-cbou -rLL=999n "prefix/share/man/man1/$1.1" >page 2>warnings
    ! grep . warnings || fail "groff warns of $1.1"
    output=$(tr -s ' \n' ' ' <page)
    "$@" --help | grep -E '^  +-|^   ' | tr -s ' ' >flags
    [ -s flags ] || fail "$* --help has no flags"
    while read -r line; do
        case $line in
        demi*) ;;
        *) expect "$line" ;;
        esac
    done <flags

    offers=$(complete_line "$@" -)
    [ "$(echo "$offers" | wc -w)" -ge "$(grep -c '^ -' flags)" ] || fail "bash offers too few flags for $*: $offers"
    for flag in $offers; do
        output=$("$@" "$flag" 2>&1 </dev/null) || true
        expect_no "unknown flag"
    done
}

! output=$(demi --no-such-flag 2>&1) || fail "demi takes any flag"
expect "unknown flag"
check_command demi
check_command demi build

quietly complete_line demi --target-e
expect " --target-env "
quietly complete_line demi --target-env vulk
expect " vulkan1.3 "
quietly complete_line demi -S f
expect " frag "
quietly complete_line demi --half = w
expect " widen "
quietly complete_line demi --sbs ""
expect_no "NAME"
quietly complete_line demi -o ""
[ "$output" = "  " ] || fail "files are not left to bash: $output"
