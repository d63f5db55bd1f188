#include "formats/web/template.h"

#include "formats/web/embedded.h"

static const char *web_file(const char *name) {
    g_autofree char *path = g_strconcat("formats/web/", name, NULL);
    const char *text = embedded_text(path);
    g_assert(text);
    return text;
}

static const char *filling(const char *name, const char *const *blanks) {
    for (; *blanks; blanks += 2)
        if (g_str_equal(blanks[0], name))
            return blanks[1];
    return web_file(name);
}

GBytes *template_fill(const char *name, const char *const *blanks) {
    GString *page = g_string_new("");
    const char *at = web_file(name);
    for (const char *open; (open = strstr(at, "{{"));) {
        g_autofree char *blank = g_strndup(open + 2, strcspn(open + 2, "}"));
        g_string_append(g_string_append_len(page, at, open - at), filling(blank, blanks));
        at = open + strlen(blank) + strlen("{{}}");
    }
    return g_string_free_to_bytes(g_string_append(page, at));
}
