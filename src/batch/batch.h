/* demi build: many compilations in one process. docs/build.md is its manual, and batch.c the place to start reading. */
#ifndef DEMI_BATCH_BATCH_H
#define DEMI_BATCH_BATCH_H

/* argv[0] is "build". Returns the exit code. */
int batch_main(int argc, char **argv);

#endif
