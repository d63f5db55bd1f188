#include "formats/web/page.h"

#include "formats/json/record.h"
#include "formats/text/markup.h"
#include "formats/text/words.h"
#include "formats/web/embedded.h"
#include "formats/web/template.h"

/* Each comes after those that it imports. */
static const char *const modules[] = {"words", "dom",   "graph",   "space",  "board",
                                      "edits", "files", "history", "canvas", "editor",
                                      "match", "shelf", "table",   "main"};

/* A page that is opened from a file cannot import, so the modules are joined into one. */
static char *joined_script(void) {
    g_autoptr(GString) all = g_string_new("");
    for (size_t i = 0; i < G_N_ELEMENTS(modules); i++) {
        g_autofree char *path = g_strdup_printf("formats/web/page/%s.js", modules[i]);
        g_string_append(all, embedded_text(path));
    }
    g_autoptr(GRegex) linking =
        g_regex_new("^(import [^;]*;\\n|export )", G_REGEX_MULTILINE, 0, NULL);
    return g_regex_replace_literal(linking, all->str, -1, 0, "", 0, NULL);
}

/* The script's sentences and their translations, in turn. */
static GPtrArray *sentences_of(const char *script, const char *french) {
    GPtrArray *pairs = words_new();
    g_autoptr(GRegex) marked = g_regex_new("\\b_\\(\\s*\"([^\"]*)\"", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(marked, script, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        char *sentence = g_match_info_fetch(match, 1);
        g_ptr_array_add(pairs, sentence);
        words_add(pairs, "%s", translate_with(french, sentence));
    }
    return pairs;
}

GBytes *page_html(const GPtrArray *cards, const char *french, bool plays_first) {
    g_autofree char *script = joined_script();
    g_autoptr(GPtrArray) sentences = sentences_of(script, french);
    g_autoptr(GString) contents = g_string_new(""), noscript = g_string_new("");
    record_append_json(contents, record_of_page(cards, sentences, plays_first));
    /* So that no title can close the script element. */
    g_string_replace(contents, "<", "\\u003c", 0);
    markup(noscript, "%s",
           _("This page needs JavaScript. Turn it on, or open the file in another browser."));
    return template_fill("page/page.html",
                         (const char *[]){"language", language_code(), "noscript", noscript->str,
                                          "contents", contents->str, "script", script, NULL});
}
