/* Turns a path into the files that it stands for, and loads their bytes. */
#pragma once

#include "cmd/os/os.h"
#include "libanalyze/workshop/finding.h"

typedef struct {
    char *file, *inner_path, *origin; /* as in an Entry */
    GBytes *bytes;                    /* NULL if it is refused */
    char *mapped_from; /* the path of a big file, whose bytes take no memory until they are read */
    Finding refusal;
} Source;

void source_free(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_free)

typedef struct {
    const char *const *outputs; /* files that the command will write; ends with NULL */
    const char *const *skipped; /* files and folders to pass over inside folders; ends with NULL */
    void (*found)(Source *source, void *data); /* takes over the source */
    void *data;
} Walk;

/* `operand` is a file, a folder, a ZIP or "-". Fails if it cannot be opened, or would be
 * overwritten. */
bool walk_operand(const Walk *walk, const char *operand, GError **error);
