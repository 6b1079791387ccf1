#!/bin/sh
# links.sh PROJECT: each file that a page links to, and each page that a source names, exists.
# shellcheck source=tests/support/test.sh
. "$1/tests/support/test.sh"
cd "$1"

for page in README.md docs/*.md builtins/README.md tests/README.md; do
    grep -o '\]([^)#:]*[)#]' "$page" | sed 's/^..//; s/.$//' | while read -r link; do
        [ -e "$(dirname "$page")/$link" ] || fail "$page links to $link"
    done
done
grep -rohE 'docs/[a-z-]+\.md' cmake include packaging src | sort -u | while read -r page; do
    [ -e "$page" ] || fail "a source names $page"
done
for page in docs/*.md; do
    grep -qF "($page)" README.md || fail "the README leaves out $page"
done
