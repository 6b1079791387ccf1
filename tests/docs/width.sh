#!/bin/sh
# width.sh PROJECT: no page has a line of more than 120 columns. A page with a generated table is left out, since a row
# of a table cannot be wrapped.
# shellcheck source=tests/support/test.sh
. "$1/tests/support/test.sh"
cd "$1"

for page in ./*.md docs/*.md builtins/README.md tests/README.md; do
    grep -q '^<!-- The rest is generated' "$page" || awk 'length > 120 { print FILENAME ":" FNR }' "$page"
done | { ! grep .; } || fail "those lines have more than 120 columns"
