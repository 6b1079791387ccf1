#!/bin/sh
# peers.sh DEMI PEER LINES: runs each command line of LINES through the real PEER, and through demi under that name.
# Both must give the same exit code, files, interfaces and first error's place. A line that starts with = must also
# print the same.
peer=$2 lines=$3
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"
set +e

need_peer "$peer"
mkdir "$scratch/peer"
ln -s "$peer" "$scratch/peer/$(basename "$lines" .txt)"

# The order of declarations, what is needless and the bytes of the code may differ.
describe_file() {
    if [ "$(od -An -N4 -tx4 "$1")" = " 07230203" ]; then
        od -An -j4 -N4 -tx4 "$1"
        [ "$side" = peer ] || spirv-val --scalar-block-layout "$1" 2>&1
        "$demi" --reflect=- "$1" | sed -e '/"vulkan":/d' -e '/"requirements"/d' -e '/"device_needs"/d' \
            -e '/^ *]/d' -e 's/,$//' | sort
    elif grep -q '^; SPIR-V' "$1"; then
        grep -E '^; Version|OpMemoryModel' "$1"
    else
        sed -E -e '/^\t\/\//d' -e 's| \./| |g' -e 's/(0x[0-9a-f]{8},?)+/WORDS/' "$1" | uniq
    fi
}

describe_run() {
    side=$1
    fresh_files
    PATH=$scratch/$side:$PATH sh -c "${line#=}" </dev/null >"$scratch/out" 2>"$scratch/err"
    echo "exit code $?"
    for stream in out err; do
        grep -Eo -m1 '^(ERROR: [^:]*:[1-9][0-9]*:|[^:]*:[0-9]+: error:)' "$scratch/$stream" | sed "s/^/place on $stream: /"
    done
    case $line in =*) cat "$scratch/out" "$scratch/err" ;; esac
    find . -type f | sort | while IFS= read -r file; do
        [ -e "$here/files/$file" ] || { echo "$file:" && describe_file "$file"; }
    done
}

count=0 failures=0
while IFS= read -r line; do
    case $line in '' | '#'*) continue ;; esac
    count=$((count + 1))
    describe_run peer >"$scratch/expected"
    describe_run bin >"$scratch/actual"
    # demi also places the errors that the peer gives no line, such as those of linking.
    grep -q '^place on' "$scratch/expected" || sed -i '/^place on/d' "$scratch/actual"
    diff "$scratch/expected" "$scratch/actual" >"$scratch/difference" && continue
    failures=$((failures + 1))
    printf '%s\n' "$line"
    sed 's/^/    /' "$scratch/difference"
done <"$lines"
echo "$failures of $count command lines differ"
[ "$failures" = 0 ] && [ "$count" -gt 0 ]
