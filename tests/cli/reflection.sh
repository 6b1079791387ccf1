#!/bin/sh
# --reflect and spirv-cross --reflect give each name the same numbers.
# shellcheck source=tests/cli/common.sh
. "$(dirname "$0")/common.sh"
need_programs spirv-cross

# Prints "NAME KEY VALUE" for each number. spirv-cross names a block by its type, and a struct's members only once.
facts() {
    tr -d ' \n"' | sed -E -e 's/name:[^,]*,kind:[a-z]*_buffer,type:/name:/g' -e 's/block_size:/size_of_block:/g' \
        -e 's/size:([0-9]+),used:[a-z]+,(read_only:true,)?members/size_of_block:\1,/g' -e 's/array:\[([0-9]+)/array:\1/g' \
        -e 's/workgroup_size:\[([0-9]+),([0-9]+),([0-9]+)/name:workgroup,array:\1x\2x\3/' | tr ',{}[]' '\n' |
        awk -F: '$1 == "name" { name = $2 }
            name ~ /^gl_/ { next }
            $1 ~ /^(set|binding|location|offset|array|array_stride|matrix_stride|id)$/ { print name, $1, $2 }
            $1 == "size_of_block" && name != "push" { print name, $1, $2 }' | sort -u
}

for shader in quad.vert quad.frag sum.comp blocks.comp unbound.frag halves.comp; do
    quietly "$demi" -V --amb --aml --reflect=demi.json $shader -o module.spv
    facts <demi.json >actual
    spirv-cross module.spv --reflect | facts >expected
    [ -s expected ] || fail "spirv-cross finds nothing in $shader"
    quietly diff expected actual
    quietly "$demi" --reflect=- module.spv
    printf %s "$output" | facts | cmp -s - actual || fail "the module of $shader reflects otherwise than its source"
done
