# Every message of the library is provoked by a test. main.c tells how that is judged.

set(runner ${PROJECT_SOURCE_DIR}/tests/shaders)
demi_add_test_program(test_messages main.c cases.c case_table.c literals.c match.c shaders.c
                      ${runner}/invocation.c ${runner}/judge.c ${runner}/script.c)

# The words of -i's tree are not messages.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.[ch] ${PROJECT_SOURCE_DIR}/grammar/*.[ly])

# These report nothing. Their texts are what --requirements lists, and the arguments that debug information records.
list(FILTER sources EXCLUDE REGEX "/src/(spirv/inspect/(vulkan|survey)[a-z_]*|api/arguments)\\.c$")
list(FILTER sources EXCLUDE REGEX "/src/tree/dump[^/]*$")

set(program $<TARGET_FILE:test_messages> $<TARGET_FILE:demi> ${runner} ${CMAKE_CURRENT_SOURCE_DIR}/other_texts.txt)
demi_add_test(messages/every_message ${program} ${sources})

# The test itself: it must fail, and name each message that no test provokes and nothing else.
demi_add_test(messages/untested sh ${CMAKE_CURRENT_SOURCE_DIR}/untested.sh ${program})
