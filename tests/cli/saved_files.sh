#!/bin/sh
# A shader as editors save it gives the clean file's module and line numbers, or a message that names the cause.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"

cat >clean.frag <<'END'
// a comment
#version 450
#define SCALE(x) \
    ((x) * 2.0)
layout(location = 0) out vec4 color; /* another
comment */
#if 0
skipped
#endif
void main() { color = vec4(SCALE(__LINE__)) MISTAKE; }
END
quietly "$demi" -V -DMISTAKE clean.frag -o clean.spv

same_as_clean() {
    cat >"$1"
    quietly "$demi" -V -DMISTAKE "$1" -o saved.spv
    [ -z "$output" ] || fail "$1: $output"
    cmp -s clean.spv saved.spv || fail "$1 gives another module"
    refused 2 "$1:10:" -V -DMISTAKE=+unknown "$1" -o saved.spv
}
sed 's/$/\r/' clean.frag | same_as_clean crlf.frag
tr '\n' '\r' <clean.frag | same_as_clean cr.frag
{ printf '\357\273\277' && cat clean.frag; } | same_as_clean bom.frag
printf %s "$(cat clean.frag)" | same_as_clean unended.frag
sed 's/comment/caf\xe9 \xff/' clean.frag | same_as_clean latin1.frag
same_as_clean "my shaders/$(printf 'd\303\251j\303\240 vu').frag" <clean.frag

names_cause() {
    cat >saved.frag
    refused 2 "$1" -V -DMISTAKE saved.frag -o saved.spv
}
iconv -t UTF-16 clean.frag | names_cause UTF-16
iconv -t UTF-16BE clean.frag | names_cause UTF-16
sed 's/void main/void\xc2\xa0main/' clean.frag | names_cause "non-breaking space"
sed 's/__LINE__/\xe2\x80\x9c1\xe2\x80\x9d/' clean.frag | names_cause "curly quote"
