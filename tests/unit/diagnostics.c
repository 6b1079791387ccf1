#include "base/diagnostics.h"
#include "base/limits.h"
#include "fixture.h"

static Diagnostics *fresh(void)
{
    static Diagnostics diagnostics;
    diagnostics = (Diagnostics){.arena = test_arena(), .enabled_warnings = warnings_by_default()};
    return &diagnostics;
}

START_TEST(messages_are_kept_in_order_and_counted)
{
    Diagnostics *d = fresh();
    report_warning(d, WARNING_EXTENSION, 9, "first");
    report_error(d, 5, "%d of %s", 2, "three");
    report_note(d, 1, "last");
    ck_assert_uint_eq(d->list.count, 3);
    ck_assert(d->error_count == 1 && d->warning_count == 1);
    ck_assert_str_eq(warning_name(d->list.items[0].warning), "extension");
    ck_assert_str_eq(d->list.items[1].message, "2 of three");
    ck_assert_uint_eq(d->list.items[1].at, 5);
    ck_assert_int_eq(d->list.items[2].severity, SEVERITY_NOTE);
}

START_TEST(a_disabled_warning_takes_its_notes_with_it)
{
    Diagnostics *d = fresh();
    report_warning(d, WARNING_HALF_PROMOTION, 1, "off by default");
    report_note(d, 1, "dropped");
    ck_assert_uint_eq(d->list.count, 0);
    report_error(d, 1, "kept");
    report_note(d, 1, "kept");
    ck_assert_uint_eq(d->list.count, 2);
}

START_TEST(a_warning_made_an_error_keeps_its_name)
{
    Diagnostics *d = fresh();
    d->warnings_are_errors = true;
    report_warning(d, WARNING_EXTENSION, 1, "promoted");
    ck_assert_uint_eq(d->error_count, 1);
    ck_assert(d->list.items[0].severity == SEVERITY_ERROR && d->list.items[0].warning == WARNING_EXTENSION);
}

START_TEST(too_many_warnings_are_dropped)
{
    Diagnostics *d = fresh();
    for (int i = 0; i < 2 * LIMIT_MESSAGES; i++)
        report_warning(d, WARNING_EXTENSION, 1, "again");
    ck_assert_uint_eq(d->list.count, LIMIT_MESSAGES);
    ck_assert_uint_eq(d->error_count, 0);
}

START_TEST(a_limit_is_fatal_only_past_its_value)
{
    static Diagnostics *d;
    d = fresh();
    if (setjmp(*test_arena()->escape) == 0) {
        enforce_limit(d, 1, 10, 10, "apples");
        enforce_limit(d, 1, 11, 10, "pears");
        ck_abort_msg("the compilation went on");
    }
    ck_assert_uint_eq(d->list.count, 1);
    ck_assert_str_eq(d->list.items[0].message, "past a limit: more than 10 pears");
}

int main(void)
{
    return RUN_TESTS("diagnostics", messages_are_kept_in_order_and_counted, a_disabled_warning_takes_its_notes_with_it,
                     a_warning_made_an_error_keeps_its_name, too_many_warnings_are_dropped,
                     a_limit_is_fatal_only_past_its_value);
}
