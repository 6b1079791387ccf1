/* The benchmark: demi beside glslang, on the same jobs in one run. docs/performance.md gives the method. */
#ifndef DEMI_TESTS_BENCH_H
#define DEMI_TESTS_BENCH_H

#include "batch/manifest.h"
#include "cli/command.h"

typedef enum { OURS, THEIRS, SIDE_COUNT } Side;
typedef enum { WAY_PROCESS, WAY_WARM, WAY_BUILD, WAY_COUNT } Way;

/* A sample of a manifest's jobs. Their folders are absolute. */
typedef struct {
    Pool *pool;
    const char *name, *scratch; /* the second is a folder for outputs */
    LIST(ManifestJob) jobs;
    unsigned runs;
} Workload;

typedef struct {
    double seconds; /* for the average job */
    double mebibytes;
} Cost;

/* One workload, measured one way. */
typedef struct {
    const char *name;
    Way way;
    size_t jobs, left_out; /* a job is left out unless both sides compile it */
    Cost costs[SIDE_COUNT];
    size_t bytes;             /* of the sources, for WAY_WARM */
    double unchanged_seconds; /* of a second build, for WAY_BUILD */
} Row;

/* bench.c */
_Noreturn void give_up(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
void show_progress(const Row *row, size_t done, size_t count);
double median(double *values, size_t count); /* sorts them */

/* processes.c */
void measure_processes(const Workload *workload, Row *row);
void measure_build(const Workload *workload, Row *row);

/* warm.c */
void measure_warm(const Workload *workload, Row *row);

/* A job after preprocessing. */
typedef struct {
    const char *text;
    size_t size;
    demi_stage stage;
    demi_client client;
    int vulkan, spirv;     /* minor versions */
    demi_options *options; /* which say the same */
} Shader;

/* libglslang.c, which is built only where the library is. */
bool libglslang_compile(const Shader *shader);

/* report.c */
extern const char *const way_names[WAY_COUNT];
void print_tables(const Row *rows, size_t count);
void write_chart(const char *path, const Row *rows, size_t count);

#endif
