#!/bin/sh
# Follows the commands of docs/porting-to-halves.md. Each must name the lines that the guide shows for it.
# shellcheck source=tests/halves/common.sh
. "$(dirname "$0")/common.sh"

need_validation_layer
guide=$here/../../docs/porting-to-halves.md
cp -R "$here/../../examples" .
# shellcheck disable=SC2016 # the backquotes are Markdown's
sed -n '/^```glsl/,/^```/{/^```/!p;}' "$guide" >draft.comp
# shellcheck disable=SC2016
sed -n '/^```console/,/^```/{/^```/!p;}' "$guide" >steps

# A command must succeed unless the guide shows an error from it. The device decides the figures.
commands=0 code=0
while read -r line; do
    case $line in
    '$ export '*) eval "${line#??}" ;;
    '$ '*)
        [ "$code" = 0 ] || fail "a command exits with $code: $output"
        output=$(eval "${line#??}" 2>&1 </dev/null) || code=$?
        commands=$((commands + 1))
        ;;
    *': error: '*) expect "$line" && code=0 ;;
    *:[0-9]*:' '* | 'No half'*) expect "${line% in [0-9]* invocation*}" ;;
    esac
done <steps
[ "$code" = 0 ] || fail "the last command exits with $code: $output"
[ "$commands" -gt 0 ] || fail "the guide has no commands"
[ -s report.html ] || fail "the guide's commands make no report"
