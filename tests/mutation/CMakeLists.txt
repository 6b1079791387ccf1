demi_add_test_program(test_mutation main.c mutant.c trial.c ../fuzz/setup.c)

set(shaders ${PROJECT_SOURCE_DIR}/tests/shaders ${PROJECT_SOURCE_DIR}/examples)
demi_add_test(mutation/valid test_mutation 1500 1 ${shaders})
demi_add_test(mutation/optimised test_mutation --optimised 1500 2 ${shaders})
