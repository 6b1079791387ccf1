# Writes OUTPUT, a C file that holds the GLSL files in FOLDER, so that demi needs no installed copy of them.

file(GLOB paths ${FOLDER}/*.glsl)
set(rows "")
foreach(path IN LISTS paths)
    get_filename_component(name ${path} NAME)
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${hex})
    string(APPEND rows "    {\"demi/${name}\", \"${bytes}\", ${size}, NULL},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"api/result.h\"\n\nconst SourceText embedded_files[] = {\n${rows}    {0},\n};\n")
