# For the scripts here, whose first argument is demi: they run in a copy of files/, and ../bin has demi under each name.
# shellcheck shell=sh
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/test.sh
. "$here/../support/test.sh"
export LC_ALL=C

enter_scratch_folder
mkdir bin
for name in demi glslang glslangValidator glslc; do
    ln -s "$1" "bin/$name"
done
demi=$scratch/bin/demi

fresh_files() {
    cd "$scratch" && rm -rf files && cp -R "$here/files" files && cd files
}
fresh_files

# refused CODE TEXT ARGUMENT...: demi exits with this code, and says this.
refused() {
    wanted=$1 text=$2 code=0
    shift 2
    output=$("$demi" "$@" 2>&1) || code=$?
    [ "$code" = "$wanted" ] || fail "demi $* exits with $code, not $wanted: $output"
    expect "$text"
}
