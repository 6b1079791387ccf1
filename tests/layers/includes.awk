# Reads allowed.txt, and then lines of the form FILE:#include "HEADER". Prints each that breaks the rules.

# The longest listed folder that the path lies in.
function folder_of(path) {
    while (sub(/\/[^\/]*$/, "", path))
        if (path in listed)
            return path
    return ""
}

FNR == NR {
    if (/^#/ || NF == 0)
        next
    continues = /^ /
    if (!continues)
        folder = $1
    for (i = continues ? 1 : 2; i <= NF; i++) {
        if (!($i in listed))
            print "allowed.txt: " folder " names " $i ", which does not come before it"
        allowed[folder, $i] = 1
    }
    listed[folder] = 1
    next
}

{
    split($0, parts, /:#include "|"/)
    file = parts[1]
    header = parts[2]

    path = file
    sub(/^grammar\/glsl\.l/, "preprocess/glsl.l", path)
    sub(/^grammar\//, "parse/", path)
    if (path !~ /^tools\/demi\/[^\/]*$/)
        sub(/^(src|tools)\//, "", path)
    from = folder_of(path)
    to = folder_of(header)

    is_generated = header !~ /\//
    is_private = header ~ /\/internal\.h$/ || header ~ /^(command\/(run|flags)|support\/platform\/.*)\.h$/
    if (from == "")
        print file ": its folder is not in allowed.txt"
    else if (from != to && !is_generated && (is_private || !((from, to) in allowed)))
        print file ": " from " may not include " header
}
