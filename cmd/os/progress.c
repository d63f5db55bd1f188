#include "cmd/os/progress.h"

#include <stdio.h>
#include <unistd.h>

enum { FIRST_DELAY = 400000, DELAY = 100000, CELLS = 24 };

Progress progress_start(const char *label) {
    return (Progress){label, isatty(STDERR_FILENO) ? g_get_monotonic_time() + FIRST_DELAY : 0,
                      false};
}

void progress_show(Progress *progress, double done, double total) {
    if (!progress->next_drawing || g_get_monotonic_time() < progress->next_drawing)
        return;
    double share = CLAMP(done / total, 0, 1);
    g_autoptr(GString) bar = g_string_new("");
    for (int cell = 0; cell < CELLS; cell++)
        g_string_append(bar, cell < share * CELLS ? "█" : "░");
    fprintf(stderr, "\r%s %s %3d%%", progress->label, bar->str, (int)(100 * share));
    progress->next_drawing = g_get_monotonic_time() + DELAY;
    progress->drawn = true;
}

void progress_clear(Progress *progress) {
    if (progress->drawn)
        fputs("\r\033[K", stderr);
    progress->drawn = false;
}
