#!/bin/sh
# The arguments that debug information records compile the shader to the same module again.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"
need_programs spirv-dis spirv-val

cat >edit.frag <<'END'
#version 450
layout(location = 0) out vec4 colour;
uniform Table { float gain; };
void shade() { colour = vec4(TWICE(gain) * SUM, EMPTY 0, 0, ONE); }
END

# compile PROGRAM ARGUMENT...: leaves the module's text in $output.
compile() {
    program=$scratch/bin/$1
    shift
    # shellcheck disable=SC2016 # the dollar sign is the user's text
    quietly "$program" -V -DONE=1 -DEMPTY '-DSUM=(1 + 2)' '-DTWICE(x)=x * 2' '-DODD="$a" `b`' -UGONE --amb --sub 3 \
        -e run --sep shade "$@" edit.frag -o first.spv
    quietly spirv-val first.spv
    output=$(spirv-dis first.spv)
}

# again ARGUMENTS: they are in one string, as a debugger has them.
again() {
    quietly sh -c "\"\$0\" $1 edit.frag -o second.spv" "$program"
    cmp first.spv second.spv || fail "these arguments give another module: $1"
}

# Undoes spirv-dis's quoting.
unquoted() {
    sed -e 's/^"//' -e 's/"$//' -e 's/\\\(.\)/\1/g'
}

compile demi -g --target-env vulkan1.2
expect 'OpModuleProcessed "define-macro ONE=1"'
expect 'OpModuleProcessed "target-env vulkan1.2"'
expect 'OpModuleProcessed "shift-ubo-binding 3"'

compile glslang -g --target-env spirv1.4 --invert-y
again "-g $(printf '%s\n' "$output" | sed -n 's/^ *OpModuleProcessed //p' | unquoted | sed 's/^/--/' | tr '\n' ' ')"

compile glslang -g
expect '// OpModuleProcessed entry-point run'
expect '"#version 450'

compile demi -gVS
expect '= OpString "demi"'

for flags in -gVS '-gV -O --target-env vulkan1.3'; do
    # shellcheck disable=SC2086 # several words
    compile glslang $flags
    expect '= OpString "glslang"'
    again "$(printf '%s\n' "$output" | sed -n 's/.* = OpString \(".*--client .*\)/\1/p' | unquoted)"
done
