#!/bin/sh
# ffmpeg.sh BUILD FFMPEG: FFmpeg's libplacebo filter gives the same frames with demi's libshaderc as with the real one.
# FFMPEG is a program that has this filter and links libshaderc.so.1, such as conda-forge's. VK_DRIVER_FILES may choose
# the Vulkan device.
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd)
# shellcheck source=tests/support/test.sh
. "$root/tests/support/test.sh"
[ $# = 2 ] || fail "usage: ffmpeg.sh BUILD FFMPEG"
need_programs "$2"
library=$(realpath -e "$1/shaderc/libshaderc.so.1")
ffmpeg=$(realpath -e "$(command -v "$2")")
enter_scratch_folder

# render PRELOAD FILTER OUTPUT. LD_LIBRARY_PATH would lose to the run path of conda-forge's programs. The dynamic linker
# writes to bindings.* where it found each function.
render() {
    rm -f bindings.*
    quietly env LD_PRELOAD="$1" LD_DEBUG=bindings LD_DEBUG_OUTPUT=bindings MESA_SHADER_CACHE_DISABLE=true \
        "$ffmpeg" -nostdin -y -v error -init_hw_device vulkan -f lavfi -i testsrc2=s=160x96:d=0.12 \
        -vf "libplacebo=$2" -f rawvideo "$3"
    [ -s "$3" ] || fail "$2 gave no frames"
    [ -z "$output" ] || fail "$2: $output"
}

used_ours() {
    grep -hF shaderc_compile_into_spv bindings.* | grep -F libplacebo | grep -qF libdemi_shaderc.so
}

# LD_PRELOAD cannot hold a path with a space.
ln -s "$library" libdemi_shaderc.so

for filter in w=320:h=192:upscaler=ewa_lanczos:deband=1 w=80:h=48:downscaler=mitchell:format=rgba \
    colorspace=bt2020nc:color_primaries=bt2020:color_trc=smpte2084:format=yuv420p10le; do
    render "" $filter real.raw
    ! used_ours || fail "the first run did not use the real library"
    render ./libdemi_shaderc.so $filter demi.raw
    used_ours || fail "libplacebo did not use demi's library"
    cmp real.raw demi.raw || fail "the frames of $filter differ"
    echo "the same frames: $filter"
done
