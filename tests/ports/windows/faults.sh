#!/bin/sh
# faults.sh BUILD: under Wine, demi copes with what only Windows does. BUILD is the folder of a build for Windows.
root=$(cd "$(dirname "$0")/../../.." && pwd)
# shellcheck source=tests/support/test.sh
. "$root/tests/support/test.sh"
build=$1
enter_scratch_folder

cp "$build/demi.exe" .
quietly x86_64-w64-mingw32-gcc -Wall -Wextra -Werror "$root/tests/ports/windows/helper.c" -o helper.exe
printf '#version 450\nvoid main() { gl_Position = vec4(1.0); }\n' >a.vert
printf '#version 450\nvoid main() {}\n' >b.vert
quietly wine demi.exe -V a.vert -o expected.spv

# refused TEXT COMMAND...
refused() {
    text=$1
    shift
    ! output=$("$@" 2>&1) || fail "$* succeeds"
    expect "$text"
}

# An output is replaced while a reader has it open, unless the reader allows no change and never lets go.
echo 'demi.exe -V a.vert -o held.spv' >single
echo 'demi.exe build --no-cache -o . --job demi . a.vert held.spv' >many
for command in single many; do
    for sharing in delete write briefly; do
        seq 1000 >held.spv
        quietly wine helper.exe $sharing $command held.spv
        cmp held.spv expected.spv || fail "$command: a reader ($sharing) keeps the output from being written"
    done

    echo old >held.spv
    refused held.spv wine helper.exe read $command held.spv
    [ "$(cat held.spv)" = old ] || fail "$command: a failed write changes the output"
done
[ -z "$(find . -name '*.tmp')" ] || fail "a temporary file is left"

# A folder is not taken for a file that is held.
mkdir folder.spv
refused folder.spv wine demi.exe -V a.vert -o folder.spv
[ -d folder.spv ] || fail "an output replaces a folder"
refused "Is a directory" wine demi.exe -V -S vert folder.spv

# Outputs that differ only in case are one file.
for pair in 'x.spv X.SPV' 'new/y.spv NEW/y.spv' 'é.spv É.spv'; do
    printf 'demi-manifest 1\nshader a.vert\noutput %s\nshader b.vert\noutput %s\n' "${pair% *}" "${pair#* }" >case.demi
    refused "would replace the output" wine demi.exe build case.demi -o cases
done
refused "would replace the output" wine demi.exe -V a.vert -o z.spv --depfile Z.SPV

# The standard input ends, whatever it is.
timeout 60 wine demi.exe -V --stdin -S vert -o from_file.spv <a.vert
sed '' a.vert | timeout 60 wine demi.exe -V --stdin -S vert -o from_pipe.spv
echo 'cmd /c "type a.vert | demi.exe -V --stdin -S vert -o from_cmd.spv"' >piped
quietly timeout 60 wine helper.exe run piped
for input in file pipe cmd; do
    cmp from_$input.spv expected.spv || fail "--stdin reads something else from a $input"
done

# A name in upper case chooses the dialect too. Only glslc's has -c, and only glslang's prints the source's name.
cp demi.exe GLSLC.EXE
quietly wine GLSLC.EXE -c a.vert
[ -s a.vert.spv ] || fail "GLSLC.EXE is not glslc"
cp demi.exe GLSLANGVALIDATOR.EXE
quietly wine GLSLANGVALIDATOR.EXE --version
expect "Glslang Version"

# Each command of --emit-ninja gives demi its arguments unchanged. With -g the module records them.
cat >odd.demi <<'MANIFEST'
demi-manifest 1
shader a.vert
    flags -g "-DA=$HOME %PATH% 'y' \"z\" & | !" "-DB=\\\"\\\\\" a\\b" "-DC=/* \\ */" "-Isome folder\\"
    output "odd $name.spv"
MANIFEST
quietly wine demi.exe build odd.demi -o direct
grep -q '%PATH%' direct/odd*.spv || fail "the module does not record the arguments"
quietly wine demi.exe build odd.demi -o made --emit-ninja build.ninja
ninja -t commands | grep -e --job >job
quietly wine helper.exe run job
cmp made/odd*.spv direct/odd*.spv || fail "Ninja's command gives another module"

# A program runs with the DLL.
cp "$build/libdemi.dll" .
quietly x86_64-w64-mingw32-gcc "$root/examples/runtime.c" "-I$root/include" "$build/libdemi.dll.a" -o runtime.exe
quietly wine runtime.exe
