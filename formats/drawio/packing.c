#include "formats/drawio/packing.h"

#include "formats/archive/deflate.h"

static GBytes *from_base64(const char *text, size_t length) {
    guchar *data = g_malloc(length / 4 * 3 + 3);
    return g_bytes_new_take(data,
                            g_base64_decode_step(text, length, data, &(int){0}, &(unsigned){0}));
}

/* Old versions wrote a space as +. Newer ones encode every +. */
static GBytes *from_percents(const char *text, size_t length) {
    g_autofree char *spaced = g_strdelimit(g_strndup(text, length), "+", ' ');
    return g_uri_unescape_bytes(spaced, -1, NULL, NULL);
}

GBytes *unwrapped_xml(const char *text, size_t length) {
    GBytes *xml = NULL;
    if (length > 0 && *text == '%')
        xml = from_percents(text, length);
    else if (length > 0 && g_ascii_isalpha(*text))
        xml = from_base64(text, length);
    return xml ? xml : g_bytes_new(text, length);
}

GBytes *unpacked_page(const char *text, size_t *room, Finding *refusal) {
    if (*text == '<' || *text == '%')
        return unwrapped_xml(text, strlen(text));
    g_autoptr(GBytes) deflated = from_base64(text, strlen(text));
    g_autoptr(GBytes) plain = inflated(deflated, WRAPPING_NONE, room, refusal);
    return plain ? unwrapped_xml(g_bytes_get_data(plain, NULL), g_bytes_get_size(plain)) : NULL;
}
