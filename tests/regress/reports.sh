#!/bin/sh
# JUnit XML, baselines, and what is said when there is nothing to compare with.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"
wrong_offset='s/offset = 16/offset = 32/'

odd='a <b> & "c".comp'
cp scale.comp "$odd"
with_fault "$wrong_offset" 1 --junit results.xml --write-baseline known "$odd" third.comp
quietly cat results.xml
expect 'tests="2" failures="1"'
expect 'name="a &#60;b&#62; &#38; &#34;c&#34;.comp"'
expect '<failure type="interface"'
expect_no "$odd"

with_fault "$wrong_offset" 0 --baseline known "$odd" third.comp
expect "0 with faults, 1 with accepted differences"
with_fault "$wrong_offset" 1 --baseline known scale.comp
with_fault 's/size_x = 4/size_x = 2/' 1 --baseline known "$odd"

printf 'demi-baseline 1\r\naccept *.comp interface "set 0 *"' >known
with_fault "$wrong_offset" 0 --baseline known scale.comp
with_fault '' 0 --baseline known scale.comp
expect "known:2"

echo 'demi-baseline 2' >known
with_fault '' 2 --baseline known scale.comp
expect "known:1"

# With --only, a new baseline renews that job's lines and keeps all others.
printf 'demi-baseline 1\n# a reason\naccept other.comp run *\naccept scale.comp run stale\n' >known
with_fault "$wrong_offset" 1 --only scale.comp --write-baseline known scale.comp third.comp
quietly cat known
expect "# a reason"
expect "accept other.comp run *"
expect "accept scale.comp interface"
expect_no stale
with_fault "$wrong_offset" 0 --only scale.comp --baseline known --write-baseline copy scale.comp third.comp
quietly cmp known copy

exits 2 --reference ./absent scale.comp
expect "cannot find the reference './absent'"
exits 2 --reference "$reference" --run --device absent scale.comp
expect "cannot open the Vulkan device 'absent'"
