/* The statements of a flowchart. */
#pragma once

#include "formats/mermaid/chart.h"

/* Reads to the end of the text, or until the sketch is refused. */
void read_statements(Cursor body, const char *background, Chart *chart, Sketch *sketch);
