/* The text of spreadsheets and word processors' documents, as it would be pasted. */
#pragma once

#include "libanalyze/workshop/finding.h"

/* Whether office_texts reads this answer of zip_document_kind. */
bool office_reads(const char *kind);
/* An array of UTF-8 GBytes: one for each visible sheet, or one for a document. A paragraph or a
 * table's row is a line, cells are joined by tabs, and a line break in a cell is U+2028.
 * NULL if refused; the refusal has no detail to free. */
GPtrArray *office_texts(GBytes *zip, const char *kind, Finding *refusal);
