#!/bin/sh
# table.sh PAGE COMMAND...: all of the page after its mark is what the command prints. DEMI_UPDATE_DOCS=1 makes it so.
# shellcheck source=tests/support/test.sh
. "$(dirname "$0")/../support/test.sh"
page=$1
shift
enter_scratch_folder

sed '/^<!-- The rest is generated/q' "$page" >wanted
echo >>wanted
"$@" >>wanted
[ "${DEMI_UPDATE_DOCS:-}" != 1 ] || cp wanted "$page"
diff "$page" wanted || fail "$page is out of date. Run: DEMI_UPDATE_DOCS=1 ./dev test -R docs/"
