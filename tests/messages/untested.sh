#!/bin/sh
# untested.sh TEST_MESSAGES ARGUMENT...: the test of messages fails on a source with messages that no test provokes, in
# each way that one can be written, and names those alone.
# shellcheck source=tests/support/test.sh
. "$(dirname "$0")/../support/test.sh"
enter_scratch_folder

cat >new.c <<'END'
report_error(diagnostics, at, "'%N' is not declared", name); /* "not a message" */
assert(c != '"' && "not a message either");
check_that(c, strcmp(name, "main") == 0, at, "a new rule, "
           "in two literals");
report_note(diagnostics, at, is_first ? "one" : "another");
check_fail(c, at, "'%N' is not", name);
check_fail(c, at, "%s is not declared", what);
enforce_limit(diagnostics, at, count, LIMIT_GADGETS, "gadgets");
local_wrapper(c, "through a wrapper");
static const char table[][16] = {"from a table", "Identifier"};
report_error(diagnostics, at, "'%N' is not declared; did you mean '%s'?", name, other);
END

# Line 6 is only the start of a tested message. What line 7 matches, line 1 matches more exactly.
cat >wanted <<'END'
3: no test provokes "a new rule, in two literals"
5: no test provokes "one"
5: no test provokes "another"
6: no test provokes "'%N' is not"
7: no test provokes "%s is not declared"
8: no test provokes "gadgets"
9: no test provokes "through a wrapper"
10: no test provokes "from a table"
END

! "$@" new.c >said || fail "the test passes"
sed -n 's/^new\.c://p' said | diff wanted - || fail "the test names other messages"
