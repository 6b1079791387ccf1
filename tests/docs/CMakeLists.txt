# The generated tables in docs/ are current, its links lead somewhere, and its lines are not too long.

set(here ${CMAKE_CURRENT_SOURCE_DIR})
demi_add_test_program(print_flags flags.c)
demi_add_test(docs/flags sh ${here}/table.sh ${PROJECT_SOURCE_DIR}/docs/flags.md $<TARGET_FILE:print_flags>)
demi_add_test(docs/extensions sh ${here}/table.sh ${PROJECT_SOURCE_DIR}/docs/extensions.md sh ${here}/extensions.sh)
demi_add_test(docs/links sh ${here}/links.sh ${PROJECT_SOURCE_DIR})
demi_add_test(docs/width sh ${here}/width.sh ${PROJECT_SOURCE_DIR})
