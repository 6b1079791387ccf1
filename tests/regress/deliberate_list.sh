#!/bin/sh
# docs/migrating.md and the table in tools/regress/deliberate.c list the same differences.
here=$(dirname "$0")
# shellcheck source=tests/support/test.sh
. "$here/../support/test.sh"

quietly awk -f "$here/deliberate_list.awk" "$here/../../tools/regress/deliberate.c" "$here/../../docs/migrating.md"
