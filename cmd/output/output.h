/* Where results and messages go. */
#pragma once

#include "cmd/line/call.h"
#include "formats/json/record.h"

/* A message on standard error. */
void tell(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* A line for people: among the results, or on standard error if those are records. */
void remark(const Call *call, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Fails, for work whose worker process never answered. */
bool worker_was_killed(GError **error);

/* Whether --json or --csv was given. */
bool wants_records(const Call *call);
/* Prints the record as asked, and frees it. */
void print_record(Call *call, Record *record);

/* Ends a list that may be empty: its CSV then has just the headers of `sample`, which is freed. */
void finish_records(const Call *call, Record *sample);
/* Prints the bytes, and frees them. */
void print_bytes(GBytes *bytes);

/* Fails unless the path has this ending, in any case. */
bool require_ending(const char *path, const char *ending, GError **error);
/* Writes the file whole or not at all, and frees `bytes`. */
bool write_file(const char *path, GBytes *bytes, GError **error);
/* Makes sure that files can be written in the folder, creating it if need be. */
bool prepare_folder(const char *path, GError **error);
