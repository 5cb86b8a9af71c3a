/* Seeded inputs that nothing was tuned to, and baselines. A failure ends the program. */
#pragma once

#include <hingewave/fold.h>
#include <hingewave/trace.h>

/* Soft shapes at every scale, some edges and a sensor's grain. Free its pixels. */
hw_image photo(int width, int height);

/* As libpng and libjpeg write and read by default. Free the pixels that are read. */
void libpng_write(const char *path, const hw_image *picture);
hw_image libpng_read(const char *path);
void libjpeg_write(const char *path, const hw_image *picture);
hw_image libjpeg_read(const char *path);

/* A hinge that is read 50 times a second, and moves somewhere else every two seconds or so.
 * Release it with hw_trace_free(). */
hw_trace restless_trace(double seconds);
void trace_save(const char *path, const hw_trace *trace);

/* The baseline for reading a trace: fgets() and strtod(), with no checks. Returns the sum. */
double strtod_read(const char *path);

/* The baseline for a frame: the best CPU time of a few memcpy()s. */
double copy_milliseconds(const hw_image *picture);
