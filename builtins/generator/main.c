/* generate OUTPUT_FOLDER GRAMMAR_FOLDER BUILTINS_FOLDER FILE...
 *
 * Each FILE is a table in functions/ or variables/, or a source file whose SPIR-V names are wanted. */
#include "generator.h"

#include <string.h>

static void read_language(Generator *g, const char *folder)
{
    read_words(g, format("%s/words.def", folder));
    read_extensions(g, format("%s/extensions.def", folder));
    read_features(g, format("%s/features.def", folder));
    read_types(g, format("%s/types.def", folder));
    read_qualifiers(g, format("%s/qualifiers.def", folder));
    read_keywords(g, format("%s/keywords.def", folder));
    read_layouts(g, format("%s/layouts.def", folder));
}

static void read_listed_file(Generator *g, const char *folder, const char *path)
{
    if (after_prefix(path, format("%s/functions/", folder)))
        read_functions(g, path);
    else if (after_prefix(path, format("%s/variables/", folder)))
        read_variables(g, path);
    else
        collect_spirv_names(g, path);
}

int main(int argc, char **argv)
{
    if (argc < 4)
        die("usage: generate OUTPUT_FOLDER GRAMMAR_FOLDER BUILTINS_FOLDER FILE...");
    Generator g = {0};
    Buffer grammar = {0}, names = {0};
    append(&g.ids, "#pragma once\n\n");
    append(&g.tables, "#include \"parse/parser.h\"\n#include \"tree/builtins.h\"\n\n");

    read_grammar(&g, argv[2], &grammar);
    read_language(&g, argv[3]);
    for (int i = 4; i < argc; i++)
        read_listed_file(&g, argv[3], argv[i]);

    emit_types(&g);
    emit_qualifiers(&g);
    emit_functions(&g);
    emit_gates(&g);
    emit_words(&g);
    emit_spirv_names(&g, &names);
    write_if_changed(format("%s/language_ids.h", argv[1]), &g.ids);
    write_if_changed(format("%s/language_tables.c", argv[1]), &g.tables);
    write_if_changed(format("%s/spirv_names.h", argv[1]), &names);
    write_if_changed(format("%s/spirv_grammar.c", argv[1]), &grammar);
    return 0;
}
