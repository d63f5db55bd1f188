/* Where results and messages go. */
#pragma once

#include "cmd/call.h"
#include "formats/json/record.h"

/* A message on standard error. */
void tell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Whether --json or --csv was given. */
bool wants_records(const Call *call);
/* Prints the record as asked, and frees it. */
void print_record(Call *call, Record *record);

/* Writes the file whole or not at all, and frees `bytes`. */
bool write_file(const char *path, GBytes *bytes, GError **error);
/* Makes sure that files can be written in the folder, creating it if need be. */
bool prepare_folder(const char *path, GError **error);
