#!/bin/sh
# Each input that the user gives reaches the shader, and one that cannot is refused.
# shellcheck source=tests/regress/common.sh
. "$(dirname "$0")/common.sh"

printf '\001\002\000\000' >one
printf '\007\000\000\000\011\000\000\000\013\000\000\000' >three
: >empty

# sees EXPRESSION VALUE OPTION...: the candidate stores the expression, so the fault's message shows its value.
sees() {
    expression=$1 value=$2
    shift 2
    with_fault "s/seen = -1/seen = int($expression)/" 1 --run "$@" given.comp
    expect "the int at byte 0 is $value from demi and -1 from the reference"
}

sees 'words[1] * 10 + words.length()' 93 --buffer 1.2=three
sees uniform_word 513 --buffer 0.1=one
sees pushed 513 --push one
sees 'texelFetch(picture, ivec2(1, 0), 0).g * 255 + 0.5' 50 $validate --texture 0.2=two_pixels.png
sees 'truth ? number * fraction : 0' -30 --constant 3=-12 --constant 4=2.5 --constant 5=true
sees 'dot(gl_NumWorkGroups, vec3(100, 10, 1))' 352 --size 3,5,2

with_fault 's/material, 7/material, gl_FragCoord.y > 20 ? 8 : 7/' 1 --run --size 4,21 surface.frag
expect "of pixel (3, 20) is 8 from demi"
with_fault 's/bone +/uint(gl_VertexIndex == 40) + &/' 1 --run --size 41 transform.vert
expect "extra.instance of vertex 40"

# refused TEXT OPTION...
refused() {
    text=$1
    shift
    exits 2 --against-unoptimised "$@" given.comp
    expect "$text"
}

refused "add --run" --push one
refused "add --run" --validate
refused SET.BINDING=FILE --run --buffer 1=one
refused "cannot read 'absent'" --run --buffer 1.2=absent
refused "'empty' is empty" --run --push empty
refused "cannot read 'one' as a PNG" --run --texture 0.2=one
refused ID=VALUE --run --constant 3
refused "the constant 3 is given twice" --run --constant 3=1 --constant 3=2
for size in 0 1,2,3,4 '2,' 65537 wide; do
    refused "X, X,Y or X,Y,Z" --run --size "$size"
done
refused "would replace the input" --run --push one --junit one

refused "it uses no resource that suits --buffer 0.7=one" --run --buffer 0.7=one
refused "it uses no resource that suits --texture 0.1=two_pixels.png" --run --texture 0.1=two_pixels.png
refused "it has no specialization constant 9" --run --constant 9=1
for value in 3=1.5 3=2147483648 4=half 5=2; do
    refused "its specialization constant ${value%=*} cannot be ${value#*=}" --run --constant $value
done
