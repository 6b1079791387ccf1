#!/bin/sh
# Prints the table of docs/extensions.md from builtins/extensions.def.
awk '
BEGIN { print "| Group | Extension | Needs SPIRV-Headers with |\n|---|---|---|" }
/^\[/ { group = substr($1, 2, length($1) - 2); gsub("_", " ", group) }
/^GL_/ {
    needs = ""
    for (i = 2; i < NF; i++)
        if ($i == "needs")
            needs = "`" $(i + 1) "` "
    printf "| %s | `%s` | %s|\n", group, $1, needs
}' "$(dirname "$0")/../../builtins/extensions.def"
