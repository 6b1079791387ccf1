#!/bin/sh
# Usage: tests/fuzz/fuzz.sh BUILD preprocess|compile|read SECONDS [LIBFUZZER FLAG...]
# BUILD is a folder configured with -DCMAKE_C_COMPILER=clang -DDEMI_SANITIZE=address,undefined -DDEMI_FUZZ=ON, and built.
# What a run learns stays in BUILD/fuzzing/TARGET/corpus for the next, and what it finds is written to found/ beside that.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
build=$1 target=$2 seconds=$3
shift 3
work=$build/fuzzing/$target
mkdir -p "$work/seeds" "$work/corpus" "$work/found"

# Each shader with each of its own lines of flags, with four more, and linked to itself.
find "$root/tests" "$root/examples" -type f | grep -E '\.(vert|tes[ce]|geom|frag|comp|task|mesh|r[a-z]{3,4})$' |
    while read -r shader; do
        seed=$work/seeds/$(basename "$(dirname "$shader")")-$(basename "$shader")
        if [ "$target" = read ]; then
            [ -e "$seed" ] || "$build/demi" --target-env vulkan1.2 --amb --aml "$shader" -o "$seed" >/dev/null 2>&1 || true
            continue
        fi
        {
            sed -n 's|.*// flags[^:]*:||p' "$shader"
            printf '%s\n' '-V -R --amb --aml -q -gVS' -i '--target-env vulkan1.3 --amb --aml -O' '-V --amb --aml -gV -Os'
        } | nl -ba |
            while read -r number flags; do
                { echo ".${shader##*.} $flags" && cat "$shader"; } >"$seed-$number"
            done
        { echo '.vert -V --amb --aml' && cat "$shader" && printf '\v.frag\n' && cat "$shader"; } >"$seed-linked"
    done

# The dictionary: every word of the language's tables, the flags, and the directives.
if [ "$target" != read ]; then
    {
        grep -ohE '[A-Za-z_][A-Za-z0-9_]+' "$root"/builtins/*.def "$root"/builtins/*/*.def
        grep -ohE '"[-.a-z][-=.A-Za-z0-9]+"' "$root/tests/fuzz/setup.c" | tr -d '"'
        printf '#%s \n' define undef if ifdef ifndef elif else endif line pragma error extension version include
        printf '%s\n' '##' 'defined(' __LINE__ __FILE__ __VERSION__ '<a.h>' '\x0C' '[]' '.length()' '[[' ']]' '<<=' \
            0x7FFFFFFF 0x80000000 4294967295u 65504.0hf 1e309lf -1
    } | sort -u | sed 's/.*/"&"/' >"$work/dictionary"
    set -- -dict="$work/dictionary" "$@"
fi

exec "$build/tests/fuzz/fuzz_$target" -max_total_time="$seconds" -max_len=4096 -timeout=20 -print_final_stats=1 \
    -artifact_prefix="$work/found/" "$@" "$work/corpus" "$work/seeds" "$root/tests/fuzz/inputs/$target"
