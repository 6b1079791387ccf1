/* The benchmark: demi beside glslang, on the same jobs in one run. docs/performance.md gives the method. */
#ifndef DEMI_TESTS_BENCH_H
#define DEMI_TESTS_BENCH_H

#include "command/command.h"
#include "manifest/manifest.h"

typedef enum { OURS, THEIRS, SIDE_COUNT } Side;
typedef enum { WAY_PROCESS, WAY_WARM, WAY_BUILD, WAY_SHADERC_FIRST, WAY_SHADERC_LATER, WAY_COUNT } Way;

/* A sample of a manifest's jobs. Their folders are absolute. */
typedef struct {
    Arena *arena;
    const char *name, *scratch; /* the second is a folder for outputs */
    VECTOR(ManifestJob) jobs;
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
double median(double *values, size_t count);  /* sorts them */
bool is_level(const char *flag);              /* whether it is -O or -Os */
const char *level_of(const ManifestJob *job); /* the last such flag, or null */

/* processes.c */
void measure_processes(const Workload *workload, Row *row);
void measure_build(const Workload *workload, Row *row);

/* warm.c: for WAY_WARM and both ways of libshaderc. */
void measure_warm(const Workload *workload, Row *row);

/* A job after preprocessing. */
typedef struct {
    const char *text;
    size_t size;
    demi_stage stage;
    demi_client client;
    int vulkan, spirv; /* minor versions */
    demi_optimization optimization;
    demi_options *options; /* which say the same */
} Shader;

/* These are built only where their libraries are. libshaderc is also the peer for a warm shader that is optimised. A
 * process loads that of one side, and then compiles with it. */
bool libglslang_compile(const Shader *shader);
void libshaderc_load(Side side);
bool libshaderc_compile(const Shader *shader);

/* report.c */
extern const char *const way_names[WAY_COUNT];
void print_tables(const Row *rows, size_t count);
void write_chart(const char *path, const Row *rows, size_t count);

#endif
