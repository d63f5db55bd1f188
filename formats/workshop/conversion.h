/* Writes graphs in any format, with the pictures that it needs. */
#pragma once

#include "formats/workshop/fitting.h"
#include "formats/writers.h"

/* `entries` are judged, and all have a graph. */
GBytes *convert_entries(const Fitting *fitting, const Writer *writer, const Entries *entries,
                        bool with_values, GError **error);
