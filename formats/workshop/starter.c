#include "formats/workshop/starter.h"

#include "formats/registry.h"
#include "formats/text/i18n.h"
#include "formats/web/embedded.h"

Entries *starter_deck(void) {
    const char *list = embedded_text("corpus/starter.txt");
    g_autoptr(GBytes) bytes = g_bytes_new_static(list, strlen(list));
    bool spent;
    Entries *entries = read_entries(bytes, false, &spent);
    for (guint i = 0; i < entries->len; i++) {
        Entry *entry = entry_at(entries, i);
        g_autofree char *english = entry->title;
        entry->title = g_strdup(_(english));
        entry->origin = g_strdup(STARTER_TAG);
        entry->index = i;
        entry_judge(entry, (Caps){0});
    }
    return entries;
}
