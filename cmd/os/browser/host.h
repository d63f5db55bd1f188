/* What the page around the program does for it. host.js supplies these. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

void host_write_results(const void *bytes, size_t size);
void host_write_message(const char *text);
void host_show_progress(const char *label, double share);
/* Announces an item, and says whether it crashed an earlier try. `total` is 0 for a stream. */
bool host_skips_item(size_t done, size_t total);
/* Memory was given up, which only a new instance gets back. */
void host_note_spent(void);
/* At size 1. Negative if the host has no fonts. */
double host_text_advance(const char *text, bool bold);
