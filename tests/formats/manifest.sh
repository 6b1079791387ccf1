#!/bin/sh
# A stored manifest of version 1 gives the jobs that it gave in the release, and they build.
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/test.sh
. "$here/../support/test.sh"

enter_scratch_folder
cp -R "$here/project/." .

"$1" build game.demi --list >listed
quietly diff "$here/manifest-1.jobs" listed

quietly "$1" build game.demi -o out
expect "5 jobs: 5 compiled"
