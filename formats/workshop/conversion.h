/* Writes graphs in any format: shared by every command that makes one. */
#pragma once

#include "cmd/line/call.h"
#include "formats/registry.h"

/* `entries` are judged, and all have a graph. Honours --values. */
GBytes *export_entries(const Call *call, const Writer *writer, const Entries *entries,
                       GError **error);
/* The same into a file, whose name gives the format. */
bool export_to_file(const Call *call, const char *path, const Entries *entries, GError **error);
