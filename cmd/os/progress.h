/* A progress bar on standard error, for terminals, once the work has lasted a moment. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *label;
    gint64 next_drawing; /* in GLib's monotonic time; 0 if there is no terminal */
    bool drawn;
} Progress;

Progress progress_start(const char *label);
/* Cheap enough to call for every item. */
void progress_show(Progress *progress, double done, double total);
void progress_clear(Progress *progress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Progress, progress_clear)
