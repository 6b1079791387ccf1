/* The distinct messages of a build's jobs. They are held until the last job has finished. Then their order does not
 * depend on the threads, and each can say what its jobs have in common, which is usually the define at fault. Only one
 * thread may use a set at a time. */
#ifndef DEMI_DEMI_BUILD_MESSAGES_H
#define DEMI_DEMI_BUILD_MESSAGES_H

#include "command/log.h"
#include "demi/build/task_list.h"

typedef struct MessageSet MessageSet;

MessageSet *message_set_new(void);
void message_set_free(MessageSet *set);

/* Adds the messages of a task that has finished. Only those that are new to the set are copied. */
void message_set_add(MessageSet *set, const Task *task, const ManifestJob *job, const Log *log);

/* Prints each message once to the standard error, with notes on the jobs that gave it. */
void message_set_print(MessageSet *set, const BuildOptions *options);

#endif
