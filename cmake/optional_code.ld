/* Linux maps a program 64 KiB at a time, and that is most of a small compilation's memory. This script for the linker
 * gathers the code that a usual compilation never runs, so that it is never mapped. A pattern that is wrong, or that
 * matches nothing, can cost only memory. */
SECTIONS
{
    .text.optional : {
        /* What only a flag calls for. */
        */src/halves/*(.text)
        */src/api/index/describe.c.o(.text)
        */src/link/active/*(.text)
        */src/link/stage*(.text)
        */src/spirv/inspect/reflect*(.text)
        */src/spirv/inspect/survey*(.text)
        */src/tree/dump.c.o(.text)

        /* `demi build`. */
        *libdemi_build.a:*(.text)
        *libdemi_manifest.a:*(.text)

        /* What glibc brings into every static program, and its functions for each kind of processor. */
        *libc.a:dl-open.o(.text) *libc.a:dl-close.o(.text) *libc.a:dl-deps.o(.text) *libc.a:dl-cache.o(.text)
        *libc.a:gconv*.o(.text) *libc.a:*gettext.o(.text) *libc.a:load*.o(.text) *libc.a:plural*.o(.text)
        *libc.a:vfwprintf*.o(.text) *libc.a:wfileops.o(.text) *libc.a:wgenops.o(.text) *libc.a:printf_fp*.o(.text)
        *libc.a:res*.o(.text) *libc.a:nss*.o(.text) *libc.a:if*.o(.text) *libc.a:inet*.o(.text)
        *libc.a:str*case*-*.o(.text*) *libc.a:wcs*-*.o(.text*) *libc.a:wmem*-*.o(.text*)
        *libm*.a:*-fma.o(.text) *libm*.a:*-fma4.o(.text) *libm*.a:*-avx.o(.text)
    }
}
INSERT AFTER .fini;
