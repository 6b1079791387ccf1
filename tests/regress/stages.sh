#!/bin/sh
# A planted fault is caught in each thing that a fragment or a vertex shader gives.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

with_fault '' 0 --run $validate surface.frag transform.vert
expect "Runs: 2 compared, 0 not"

# caught SHADER SED_SCRIPT TEXT...
caught() {
    with_fault "$2" 1 --run "$1"
    shift 2
    for text; do
        expect "$text"
    done
}

caught surface.frag 's/+ slope/- slope/' "run: the output at location 0 differs"
caught surface.frag 's/dFdx/dFdy/' "run: the output at location 0 differs"
caught surface.frag 's/material, 7/material, 8/' "run: the output at location 2 differs" \
    "component 1 of pixel (3, 0) is 8 from demi and 7 from the reference"
caught surface.frag 's/z \* 0.5/z * 0.25/' "run: the depth differs"
caught surface.frag 's/x < 3.0/x < 2.0/' "differs" "of pixel (2, 0)"
caught surface.frag 's/noperspective//' "run: the output at location 0 differs"
caught mask.frag 's/5.0/6.0/' "run: the depth differs" "of pixel (0, 5)"

caught transform.vert 's/position.xy/position.xz/' "run: an output differs" "uv[1] of vertex"
caught transform.vert 's/+ gl_InstanceIndex/- gl_InstanceIndex/' "extra.instance of vertex 0"
caught transform.vert 's/view \* \(vec4(position, 1.0)\)/\1 * view/' "gl_Position[0] of vertex 0"

# For this version, the reference has gl_Position as a variable, and demi has it in a block.
printf '#version 140\nin vec4 position;\nvoid main() { gl_Position = position.xyzw; }\n' >old.vert
with_fault 's/xyzw/xywz/' 1 --run old.vert -- --aml
expect "gl_Position[2] of vertex"
expect_no "interface:"
