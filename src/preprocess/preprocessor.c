/* Starting the preprocessor on a source. */
#include "preprocess/state.h"

Preprocessor *preprocessor_open(Names *names, Sources *sources, Language *language, const PreprocessorOptions *options,
                                const SourceText *source, Text *listing)
{
    Preprocessor *pp = ARENA_NEW(names->arena, Preprocessor);
    *pp = (Preprocessor){.arena = names->arena,
                         .names = names,
                         .sources = sources,
                         .language = language,
                         .diagnostics = language->diagnostics,
                         .options = *options,
                         .identities = {.arena = names->arena},
                         .listing = listing};

    input_push(pp, source, 0);
    pp->listed_file = pp->input->scanner.file;
    pp->listed_line = 1;
    version_settle(pp);

    /* The preamble is read as if it were included just after #version, but from nowhere. */
    if (options->preamble) {
        SourceText preamble = {.name = "<command line>", .text = options->preamble, .size = strlen(options->preamble)};
        input_push(pp, &preamble, 0);
    }
    return pp;
}
