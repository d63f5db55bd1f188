#include "formats/web/page.h"

#include "formats/json/record.h"
#include "formats/text/i18n.h"
#include "formats/text/markup.h"
#include "formats/web/template.h"

extern const char embedded_page_html[], embedded_page_css[], embedded_page_js[],
    embedded_page_fr_mo[];

GBytes *page_html(const GPtrArray *cards, bool plays_first) {
    g_autoptr(GString) contents = g_string_new(""), noscript = g_string_new("");
    record_append_json(contents, record_of_page(cards, embedded_page_fr_mo, plays_first));
    /* So that no title can close the script element. */
    g_string_replace(contents, "<", "\\u003c", 0);
    markup(noscript, "%s",
           _("This page needs JavaScript. Turn it on, or open the file in another browser."));
    return template_fill(embedded_page_html,
                         (const char *[]){"language", language_code(), "noscript", noscript->str,
                                          "contents", contents->str, "script", embedded_page_js,
                                          "style", embedded_page_css, NULL});
}
