#include "formats/workshop/conversion.h"

#include "cmd/output/output.h"
#include "formats/text/verdicts.h"
#include "formats/text/words.h"
#include "formats/workshop/fitting.h"

static bool can_write(const Writer *writer, const Export *export, GError **error) {
    const Entry *entry = export->entry;
    if (writer->layout == LAYOUT_NEEDED && entry->graph->vertices == 0)
        return fail(error, FAILURE_INPUT, _("“%s” has no vertex, so there is nothing to draw."),
                    entry_headline(entry));
    if (writer->layout == LAYOUT_NEEDED && !export->geometry)
        return fail(error, FAILURE_INPUT,
                    _("“%s” is too big for a picture. Write it as .dot or .graphml instead."),
                    entry_headline(entry));
    if (writer->most_vertices && entry->graph->vertices > writer->most_vertices)
        return fail(error, FAILURE_INPUT,
                    _("“%s” is over the limit of %s vertices for %s. Write it as .dot or .graphml "
                      "instead."),
                    entry_headline(entry), figure(writer->most_vertices).text, writer->ending);
    return true;
}

static const uint32_t *values_to_write(const Call *call, const Writer *writer, const Entry *entry) {
    if (!given(call, OPT_VALUES))
        return NULL;
    if (writer->is_bare)
        tell(_("A %s file has no room for values, so they were left out."), writer->ending);
    else if (!entry->verdict.values)
        tell(_("“%s” goes round in a circle, so it has no Grundy values to write."),
             entry_headline(entry));
    return entry->verdict.values;
}

GBytes *export_entries(const Call *call, const Writer *writer, const Entries *entries,
                       GError **error) {
    if (entries->len > 1 && !writer->holds_several) {
        fail(error, FAILURE_INPUT,
             _("A %s file holds one graph, and there are %s. Write them as .pdf, .dot, .graphml or "
               ".d6, or convert one at a time."),
             writer->ending, figure(entries->len).text);
        return NULL;
    }
    g_autoptr(GPtrArray) pictures =
        writer->layout == NO_LAYOUT ? NULL : lay_out_pictures(call, entries, NULL);
    g_autofree Export *exports = g_new0(Export, entries->len);
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entry_at(entries, i);
        exports[i] = (Export){entry, values_to_write(call, writer, entry),
                              pictures ? pictures->pdata[i] : NULL};
        if (!can_write(writer, &exports[i], error))
            return NULL;
    }
    return writer->write(exports, entries->len);
}

bool export_to_file(const Call *call, const char *path, const Entries *entries, GError **error) {
    const Writer *writer = writer_for(path, error);
    GBytes *bytes = writer ? export_entries(call, writer, entries, error) : NULL;
    return bytes && write_file(path, bytes, error);
}
