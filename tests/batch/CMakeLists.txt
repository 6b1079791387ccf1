demi_add_check_test(manifest manifest.c sandbox.c)
