#!/bin/sh
# The page of --report stands alone, marks the lines, and shows users' text as text.
# shellcheck source=tests/halves/common.sh
. "$(dirname "$0")/common.sh"

name='<b>&.frag'
sed 's|^precision.*|& // </div><script>alert(1)</script> \&amp;|' planted.frag >"$name"
printf '#version 450\n#error <i>no</i>\n' >'<u>.comp'
printf 'not for the page\n' >private.txt
printf '#version 450\n#extension GL_GOOGLE_cpp_style_line_directive : require\n#line 2 "private.txt"\n' >lined.frag
sed 1d planted.frag >>lined.frag

exits 1 demi-regress --precision --report page.html "$name" '<u>.comp' lined.frag -- --mediump=half
expect "private.txt:"
output=$(cat page.html)
expect '&#60;/div&#62;&#60;script&#62;alert(1)&#60;/script&#62; &#38;amp;'
expect '&#60;b&#62;&#38;.frag:12: a half overflows'
expect 'It was not measured'
expect 'Its lines cannot be marked'
for text in '<script' '<b>' '<i>' '<u>' 'not for the page' http href; do
    expect_no "$text"
done

marked=$(grep -o '<div class="marked"><span>[0-9]*' page.html | sed 's/.*>//' | tr '\n' ' ')
[ "$marked" = "12 13 14 15 " ] || fail "the marked lines are $marked"
[ "$(grep -c 'src="data:image/png;base64,iVBORw0KGgo' page.html)" = 6 ] || fail "each shader needs three pictures"

exits 2 demi-regress --precision --report planted.frag planted.frag
cmp planted.frag "$here/files/planted.frag"
