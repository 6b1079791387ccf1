/* generate OUTPUT_FOLDER GRAMMAR_FOLDER BUILTINS_FOLDER FILE...
 *
 * Each FILE is a table in functions/ or variables/, or a source file that is searched for the SPIR-V names it uses. */
#include "generator.h"

enum { OUTPUT_FOLDER = 1, GRAMMAR_FOLDER, BUILTINS_FOLDER, FIRST_FILE };

/* A table may use the extensions, features and types of those that are read before it. */
static void read_language(Generator *g, const char *folder)
{
    start_gates(g);
    read_known_names(g, format("%s/names.def", folder));
    read_extensions(g, format("%s/extensions.def", folder));
    read_features(g, format("%s/features.def", folder));
    read_types(g, format("%s/types.def", folder));
    read_qualifiers(g, format("%s/qualifiers.def", folder));
    read_keywords(g, format("%s/keywords.def", folder));
    read_layouts(g, format("%s/layouts.def", folder));
}

static void read_listed_file(Generator *g, const char *folder, const char *path)
{
    if (same(path, format("%s/variables/limits.def", folder)))
        read_limits(g, path);
    else if (after_prefix(path, format("%s/variables/", folder)))
        read_variables(g, path);
    else if (after_prefix(path, format("%s/functions/", folder)))
        read_functions(g, path);
    else
        collect_spirv_names(g, path);
}

static void emit_language(Generator *g)
{
    emit_types(g);
    emit_qualifiers(g);
    emit_layouts(g);
    emit_limits(g);
    emit_functions(g);
    emit_extensions(g);
    emit_gates(g);
    emit_known_names(g);
}

int main(int argc, char **argv)
{
    if (argc < FIRST_FILE)
        die("usage: generate OUTPUT_FOLDER GRAMMAR_FOLDER BUILTINS_FOLDER FILE...");

    Generator g = {0};
    append(&g.ids, "#pragma once\n\n");
    append(&g.tables, "#include \"parse/parser.h\"\n#include \"language/tables.h\"\n\n");

    Buffer grammar = {0};
    read_grammar(&g, argv[GRAMMAR_FOLDER], &grammar);
    read_language(&g, argv[BUILTINS_FOLDER]);
    for (int i = FIRST_FILE; i < argc; i++)
        read_listed_file(&g, argv[BUILTINS_FOLDER], argv[i]);

    Buffer spirv_names = {0};
    emit_language(&g);
    emit_spirv_names(&g, &spirv_names);

    write_if_changed(format("%s/language_ids.h", argv[OUTPUT_FOLDER]), &g.ids);
    write_if_changed(format("%s/language_tables.c", argv[OUTPUT_FOLDER]), &g.tables);
    write_if_changed(format("%s/spirv_names.h", argv[OUTPUT_FOLDER]), &spirv_names);
    write_if_changed(format("%s/spirv_grammar.c", argv[OUTPUT_FOLDER]), &grammar);
    return 0;
}
