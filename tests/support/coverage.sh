#!/bin/sh
# coverage.sh PROJECT BUILD: after the tests of a build with --coverage have run, prints the line coverage of src/ for
# each folder and in total, and lists the lines that never ran in BUILD/uncovered.txt.
set -eu
project=$1
cd "$2"

# gcov prints "COUNT:LINE:TEXT", where COUNT is "-" for a line without code and "#####" for one that never ran. Line 0
# names the file, by a path that ccache may have made relative. A header appears once for each file that includes it,
# and its line is covered if it ran in any of them. This prints "FILE:LINE:0 or 1:TEXT" for each line with code.
merge_lines() {
    awk -F: -v project="$project/" '
        $2 + 0 == 0 && $3 == "Source" {
            file = substr($0, index($0, "Source:") + length("Source:"))
            if (index(file, project) == 1)
                file = substr(file, length(project) + 1)
            sub(/^(\.\.\/)+/, "", file)
        }
        file ~ /^src\// && $2 + 0 > 0 && $1 ~ /^ *([0-9]+\*?|#####)$/ {
            place = file ":" ($2 + 0)
            text[place] = substr($0, length($1 $2) + 3)
            runs[place] += $1 !~ /#/
        }
        END {
            for (place in text)
                print place ":" (runs[place] > 0) ":" text[place]
        }' | sort -t : -k 1,1 -k 2,2n
}

print_table() {
    awk -F: '
        function print_row(name) {
            printf "%-16s %7d %7d %7.1f%%\n", name, lines[name], covered[name], 100 * covered[name] / lines[name]
        }
        {
            split($1, parts, "/")
            folder = "src/" parts[2]
            if (!lines[folder]++)
                folders[++count] = folder
            covered[folder] += $3
            lines["total"]++
            covered["total"] += $3
        }
        END {
            printf "%-16s %7s %7s %8s\n", "Folder", "Lines", "Covered", "Share"
            for (i = 1; i <= count; i++)
                print_row(folders[i])
            print_row("total")
        }'
}

# gcov warns of each file that no test ran, and counts all its lines as uncovered.
# shellcheck disable=SC2086 # GCOV may be several words
find . -path '*/src/*' -name '*.gcno' -exec ${GCOV:-gcov} --stdout {} + 2>gcov.log | merge_lines >lines.txt
if [ ! -s lines.txt ]; then
    echo "coverage: gcov found no lines of src/; $PWD/gcov.log has its messages" >&2
    exit 1
fi

sed -n 's/^\([^:]*:[0-9]*:\)0:/\1/p' lines.txt >uncovered.txt
print_table <lines.txt
echo "The lines that never ran are in $PWD/uncovered.txt"
