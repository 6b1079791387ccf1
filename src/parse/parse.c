/* Running the grammar over one source. */
#include "parse/parse.h"

#include "check/unit/unit.h"
#include "parse/feed.h"

void parse_source(Checker *checker, Preprocessor *preprocessor, Sources *sources)
{
    Diagnostics *diagnostics = checker->diagnostics;
    Feed feed = {.checker = checker, .preprocessor = preprocessor};
    feed.ranges = (Ranges){.diagnostics = diagnostics, .sources = sources, .settled = diagnostics->list.count};

    Index *index = checker->language->index;
    if (index)
        index->reading_at = &feed.token.at;

    checker_begin_source(checker);
    demi_parser_parse(&feed, checker);
    if (index)
        index->reading_at = NULL;
    checker->unit->end = feed.token.at;
    checker_end_source(checker);
}
