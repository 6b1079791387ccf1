demi_add_check_test(many_at_once many_at_once.c)
target_compile_definitions(test_many_at_once PRIVATE PROJECT="${PROJECT_SOURCE_DIR}")
