# Each target replays its folder of inputs/ as a test. With DEMI_FUZZ they are libFuzzer programs, which fuzz.sh runs.

option(DEMI_FUZZ "Link the fuzz targets to libFuzzer; needs clang and DEMI_SANITIZE" OFF)
if(DEMI_FUZZ)
    target_compile_options(demi_objects PRIVATE -fsanitize=fuzzer-no-link)
endif()

foreach(name preprocess compile read)
    demi_add_test_program(fuzz_${name} ${name}.c fuzz.c setup.c)
    if(DEMI_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_${name} PRIVATE replay.c)
    endif()
    file(GLOB inputs CONFIGURE_DEPENDS inputs/${name}/*)
    demi_add_test(fuzz/${name} fuzz_${name} ${inputs})
endforeach()
