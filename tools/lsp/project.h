/* The shaders of a workspace, and the flags that each is compiled with. */
#ifndef DEMI_LSP_PROJECT_H
#define DEMI_LSP_PROJECT_H

#include "demi/demi.h"
#include "support/strings.h"

typedef struct {
    const char *path;   /* canonical */
    const char *folder; /* that its flags' paths start from */
    demi_dialect dialect;
    Strings flags;
    bool has_job;           /* its folder, dialect and flags are from a manifest */
    bool has_other_headers; /* a later job of it looks for includes elsewhere */
} Shader;

typedef struct {
    Arena arena;
    const char *root;       /* null without a workspace */
    Strings flags;          /* from the client's settings */
    VECTOR(Shader) shaders; /* those of the manifests first */
    Strings job_flags;      /* those of all the jobs, each once */
    Strings complaints;     /* about manifests that could not be read */
} Project;

/* Looks through the workspace. `manifest` may name one, from the root, to take in place of those that are found. */
void project_load(Project *project, const char *root, const char *manifest, Strings flags);
void project_free(Project *project);

/* Null if the workspace has no such shader. */
const Shader *project_find(const Project *project, const char *path);

/* Any file can be compiled. One that no manifest names has the settings' flags. */
Shader project_shader(const Project *project, const char *path);

#endif
