# Prints a manifest for the shader tests that it is given. Each `flags` claim becomes two jobs, with and without -O.
# They enable the first extension that the test claims. A claim that links sources or asks for text is left out.

function print_jobs(    folder, name, i) {
    if (claim_count == 0)
        claims[claim_count++] = "-V"

    folder = name = path
    sub(/\/[^\/]*$/, "", folder)
    sub(/.*\//, "", name)
    for (i = 0; i < claim_count; i++) {
        if ((" " claims[i] " ") ~ / (-E|-l|-q|-i|-H|-x|[^ -][^ ]*\.(vert|tesc|tese|geom|frag|comp|task|mesh|glsl|conf)) /)
            continue
        print "shader " name "\n  folder " folder "\n  flags " claims[i] preamble
        print "  output " path "." i "{choices}.spv"
    }
}

BEGIN { print "demi-manifest 1\naxis level\n  choice plain\n  choice optimised -O" }

FNR == 1 {
    if (path)
        print_jobs()
    path = FILENAME
    claim_count = 0
    preamble = ""
}

{ sub(/\r$/, "") }

sub(/^\/\/ flags(\([^)]*\))?: /, "") {
    sub(/ +\/\/ .*/, "")
    claims[claim_count++] = $0
    next
}

!preamble && sub(/.*\/\/ extension(\([^)]*\))?: /, "") { preamble = " \"-P#extension " $1 " : require\"" }

END { print_jobs() }
