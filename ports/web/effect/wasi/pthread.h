/* A system that refuses every thread, which the CPU renderer's pool makes do with. */
#pragma once

#include <errno.h>
#include <stddef.h>
#include <sys/types.h>

#define PTHREAD_MUTEX_INITIALIZER ((pthread_mutex_t){0})
#define PTHREAD_COND_INITIALIZER ((pthread_cond_t){0})

#define pthread_create(thread, attributes, start, argument) ((void)(start), EAGAIN)
#define pthread_join(thread, result) ((void)0)
#define pthread_mutex_lock(mutex) ((void)0)
#define pthread_mutex_unlock(mutex) ((void)0)
#define pthread_mutex_destroy(mutex) ((void)0)
#define pthread_cond_wait(condition, mutex) ((void)0)
#define pthread_cond_signal(condition) ((void)0)
#define pthread_cond_broadcast(condition) ((void)0)
#define pthread_cond_destroy(condition) ((void)0)
