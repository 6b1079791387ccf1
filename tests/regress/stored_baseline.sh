#!/bin/sh
# A baseline of version 1, as release 0.1.0 wrote it, still accepts its two differences and no other.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"
stored=$here/../formats/baseline-1.txt
cp scale.comp 'a "b".comp'

with_fault 's/offset = 16/offset = 32/' 0 --baseline "$stored" 'a "b".comp' scale.comp
expect "0 with faults, 2 with accepted differences"
with_fault 's/offset = 16/offset = 48/' 1 --baseline "$stored" scale.comp
