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

# Formats, the blocks behind references and what a device needs, which spirv-cross gives in other ways or not at all.
cat >linked.comp <<'END'
#version 450
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference) readonly buffer Leaf { vec3 colour; };
layout(buffer_reference) buffer Node { float weight; Node next; Leaf leaves[2]; };
layout(push_constant) uniform Push { Node first; };
layout(binding = 0, r11f_g11f_b10f) uniform image2D picture[2];
shared vec2 totals[3];
void main() { imageStore(picture[0], ivec2(totals[0]), first.next.leaves[1].colour.xyzz); }
END
quietly "$demi" --target-env vulkan1.2 --reflect=- linked.comp -o module.spv
expect '"type": "image2D", "array": [2], "format": "r11f_g11f_b10f"'
expect '{"name": "first", "type": "Node", "reference": 0, "offset": 0, "size": 8}'
expect '"buffer_references": [
      {"type": "Node", "size": 32, "members": ['
expect '{"name": "next", "type": "Node", "reference": 0, "offset": 8, "size": 8}'
expect '{"name": "leaves", "type": "Leaf", "array": [2], "reference": 1, "offset": 16'
expect '{"type": "Leaf", "size": 12, "readonly": true'
expect '"shared_bytes": 24'
expect '{"cause": "SPIR-V 1.5", "vulkan": "VK_VERSION_1_2", "any_of": [{"version": "VK_VERSION_1_2"}]}'
expect '{"feature": "bufferDeviceAddress", "structure": "VkPhysicalDeviceBufferDeviceAddressFeatures", "from_extension"'

if "$demi" --list-extensions | grep -qx GL_ARM_tensors; then
    printf '%s\n' '#version 460' '#extension GL_ARM_tensors : require' \
        'layout(binding = 3) uniform tensorARM<float, 2> weights;' 'void main() {}' >tensor.comp
    quietly "$demi" --target-env vulkan1.3 --reflect=- tensor.comp -o module.spv
    expect '"descriptors": [
      {"name": "weights", "kind": "tensor", "type": "tensorARM"'
fi
