#include "libanalyze/fold.h"

#include <glib.h>

char *fold_name(const char *text) {
    g_autofree char *decomposed =
        g_str_is_ascii(text) ? NULL : g_utf8_normalize(text, -1, G_NORMALIZE_NFD);
    if (!decomposed)
        return g_ascii_strdown(text, -1);
    g_autoptr(GString) bare = g_string_new("");
    for (const char *at = decomposed; *at; at = g_utf8_next_char(at))
        if (!g_unichar_ismark(g_utf8_get_char(at)))
            g_string_append_unichar(bare, g_utf8_get_char(at));
    return g_utf8_casefold(bare->str, -1);
}
