#include "formats/registry.h"

#include "formats/archive/archive.h"
#include "formats/digraph6/digraph6.h"
#include "formats/dot/dot.h"
#include "formats/draw/picture.h"
#include "formats/graphml/graphml.h"
#include "formats/json/nirina.h"
#include "formats/list/list.h"
#include "formats/read/decode.h"
#include "formats/recognition.h"
#include "formats/text/failure.h"
#include "formats/text/words.h"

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

static const Writer writers[] = {
    {".dot", dot_write, .holds_several = true},
    {".graphml", graphml_write, .holds_several = true},
    {".json", nirina_write, .layout = LAYOUT_WELCOME},
    {".d6", digraph6_write, .holds_several = true, .is_bare = true,
     .most_vertices = DIGRAPH6_MOST_VERTICES},
    {".svg", picture_svg, .layout = LAYOUT_NEEDED},
    {".png", picture_png, .layout = LAYOUT_NEEDED},
    {".pdf", picture_pdf, .holds_several = true, .layout = LAYOUT_NEEDED},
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

const Writer *writer_for(const char *path, GError **error) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    g_autoptr(GPtrArray) endings = g_ptr_array_new();
    for (const Writer *writer = writers; writer < writers + G_N_ELEMENTS(writers); writer++) {
        if (g_str_has_suffix(lower, writer->ending))
            return writer;
        g_ptr_array_add(endings, (char *)writer->ending);
    }
    g_autofree char *list = words_join(endings, ", ");
    fail(error, FAILURE_USAGE, _("The ending of %s names no format. Use one of %s."), path, list);
    return NULL;
}
