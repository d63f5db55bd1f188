/* Makes a ZIP in memory, compressing as it goes. The same members give the same bytes. */
#pragma once

#include <glib.h>

typedef struct ZipWriter ZipWriter;

ZipWriter *zip_writer_new(void);
/* Starts the next member. `path` is ASCII. */
void zip_start(ZipWriter *zip, const char *path);
void zip_put(ZipWriter *zip, const char *text);
/* Frees the writer. NULL if the contents passed the 4 GiB of a plain ZIP. */
GBytes *zip_finish(ZipWriter *zip);
