/* ScreenCaptureKit: one filter, and one stream through it. All calls and news are on the main
 * thread. capture.c decides when. */
#pragma once

#include "display.h"

#include <CoreVideo/CoreVideo.h>

typedef struct mac_stream mac_stream;

typedef struct {
    bool declined; /* for want of permission */
    const char *text;
} mac_failure;

typedef struct {
    void *context;
    void (*filtered)(void *context, const mac_failure *failure); /* NULL if it was made */
    void (*picture)(void *context, CVPixelBufferRef picture);    /* borrowed */
    void (*stopped)(void *context, const mac_failure *failure);
} mac_stream_listener;

mac_stream *mac_stream_open(mac_stream_listener listener);

/* Stops first. No news follows. */
void mac_stream_close(mac_stream *stream);

/* Makes the filter: that display without this application. It ends in `filtered`. */
void mac_stream_filter(mac_stream *stream, uint32_t display);

/* Needs the filter. Pictures are BGRA, in the display's colour space and without the pointer. */
void mac_stream_start(mac_stream *stream, const mac_display *display);

/* Neither `picture` nor `stopped` follows. The pictures given so far are wiped soon afterwards. */
void mac_stream_stop(mac_stream *stream);
