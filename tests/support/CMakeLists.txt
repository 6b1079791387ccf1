add_library(demi_test_support STATIC process.c skip.c spirv_tools.c)
target_include_directories(demi_test_support PUBLIC ..)
target_compile_definitions(demi_test_support
    PUBLIC _POSIX_C_SOURCE=200809L
    PRIVATE SPIRV_VAL="${DEMI_SPIRV_VAL}" SPIRV_DIS="${DEMI_SPIRV_DIS}" SPIRV_VAL_VERSION="${DEMI_SPIRV_VAL_VERSION}")
demi_set_flags(demi_test_support)
