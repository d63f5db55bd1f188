#include "formats/readers.h"

#include "formats/archive/archive.h"
#include "formats/digraph6/digraph6.h"
#include "formats/dot/dot.h"
#include "formats/graphml/graphml.h"
#include "formats/json/nirina.h"
#include "formats/list/list.h"
#include "formats/read/decode.h"
#include "formats/recognition.h"

typedef struct {
    const char *name;
    bool (*recognise)(const char *text, size_t length);
    void (*read)(Reading *reading);
} Reader;

/* From the most distinctive to the least. */
static const Reader readers[] = {
    {"graphml", graphml_recognise, graphml_read},    {"nirina974", nirina_recognise, nirina_read},
    {"digraph6", digraph6_recognise, digraph6_read}, {"dot", dot_recognise, dot_read},
    {"class-list", list_recognise, list_read},
};

static void read_text(Reading *reading, const char *true_encoding) {
    const Reader *reader = readers;
    while (reader < readers + G_N_ELEMENTS(readers) &&
           !reader->recognise(reading->text, reading->length))
        reader++;
    if (reader == readers + G_N_ELEMENTS(readers)) {
        reading_refuse(reading, guess_from_text(reading->text, reading->length));
        return;
    }
    reader->read(reading);
    for (guint i = 0; i < reading->entries->len; i++) {
        Entry *entry = entry_at(reading->entries, i);
        entry->format = g_strdup(reader->name);
        if (true_encoding && entry->graph)
            findings_add(entry->findings, (Finding){.kind = FINDING_REPAIRED_ENCODING,
                                                    .line = 1,
                                                    .detail = (char *)true_encoding});
    }
}

Entries *read_entries(GBytes *bytes, bool as_stored, bool *spent) {
    Reading reading = {.as_stored = as_stored, .entries = entries_new()};
    Finding reason = {0};
    g_autoptr(GBytes) plain = is_gzip(bytes) ? gunzip(bytes, &reason) : g_bytes_ref(bytes);
    g_autofree G_GNUC_UNUSED char *complaint = reason.detail;
    if (!plain || guess_from_signature(plain, &reason)) {
        reading_refuse(&reading, reason);
        return reading.entries;
    }
    const char *true_encoding = NULL;
    g_autoptr(GBytes) text = decode_text(plain, &true_encoding);
    reading.text = g_bytes_get_data(text, &reading.length);
    if (reading.length == 0)
        reading_refuse(&reading, (Finding){.kind = FINDING_EMPTY_FILE});
    else
        read_text(&reading, true_encoding);
    *spent = reading.spent;
    return reading.entries;
}
