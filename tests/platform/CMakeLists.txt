demi_add_check_test(files files.c)
demi_add_check_test(children children.c)
