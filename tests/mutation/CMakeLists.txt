demi_add_test_program(test_mutation main.c mutant.c trial.c ../fuzz/setup.c)
demi_add_test(mutation/valid test_mutation 1500 1 ${PROJECT_SOURCE_DIR}/tests/shaders ${PROJECT_SOURCE_DIR}/examples)
