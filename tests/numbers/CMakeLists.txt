# The compiler's half arithmetic against MPFR's.

find_path(DEMI_MPFR_HEADERS mpfr.h)
find_library(DEMI_MPFR_LIBRARY mpfr)
if(NOT DEMI_MPFR_HEADERS OR NOT DEMI_MPFR_LIBRARY)
    demi_add_skipped_test(numbers/mpfr "MPFR")
    return()
endif()

foreach(name literals folding)
    demi_add_check_test(half_${name} ${name}.c batch.c reference.c)
    target_include_directories(test_half_${name} SYSTEM PRIVATE ${DEMI_MPFR_HEADERS})
    target_link_libraries(test_half_${name} PRIVATE ${DEMI_MPFR_LIBRARY})
endforeach()
