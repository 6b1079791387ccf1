# Sets SPIRV_GRAMMAR_DIR to the folder of SPIRV-Headers' JSON grammars. A conda environment's are preferred, since they
# are usually newer than the system's: the active one, or the one whose spirv-val is on PATH.

find_program(DEMI_SPIRV_VAL spirv-val)
get_filename_component(tools_prefix "${DEMI_SPIRV_VAL}/../.." ABSOLUTE)
find_path(SPIRV_GRAMMAR_DIR spirv.core.grammar.json
    HINTS ENV CONDA_PREFIX ${tools_prefix} ENV VULKAN_SDK
    PATH_SUFFIXES include/spirv/unified1 spirv/unified1
    NO_CMAKE_FIND_ROOT_PATH)
if(NOT SPIRV_GRAMMAR_DIR)
    message(FATAL_ERROR "SPIRV-Headers were not found. Run ./dev build, install spirv-headers, or set SPIRV_GRAMMAR_DIR.")
endif()
message(STATUS "SPIRV-Headers: ${SPIRV_GRAMMAR_DIR}")
