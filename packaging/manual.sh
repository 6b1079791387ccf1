#!/bin/sh
# manual.sh PROGRAM VERSION OUTPUT: writes a program's manual page from PROGRAM.1.in, which lies beside this script.
# There, a line `@FLAGS ARGUMENT...@` stands for the flags that the program prints when it is given those arguments.
set -eu
program=$1 version=$2 output=$3

# In the help a heading ends with a colon, a flag is indented, and two or more spaces lead to what it does.
flags_as_roff() {
    sed 's/\\/\\e/g' | awk '
        /^[A-Z].*:$/ { heading = substr($0, 1, length($0) - 1); in_flag = 0; next }
        /^  -/ {
            if (heading != "") print ".SS " heading
            heading = ""
            line = substr($0, 3)
            gap = index(line, "  ")
            flag = gap ? substr(line, 1, gap - 1) : line
            gsub(/-/, "\\-", flag)
            print ".TP\n\\fB" flag "\\fR"
            $0 = "   " substr(line, gap ? gap : length(line) + 1)
            in_flag = 1
        }
        in_flag && /^   / { sub(/^ +/, ""); gsub(/-/, "\\-"); if ($0 != "") print "\\&" $0; next }
        { in_flag = 0 }'
}

while IFS= read -r line; do
    case $line in
    @FLAGS*@)
        line=${line#@FLAGS}
        # shellcheck disable=SC2086 # a list of words
        help=$("$program" ${line%@})
        printf '%s\n' "$help" | flags_as_roff
        ;;
    *) printf '%s\n' "$line" | sed "s/@VERSION@/$version/" ;;
    esac
done <"$(dirname "$0")/$(basename "$program").1.in" >"$output.new"
mv "$output.new" "$output"
