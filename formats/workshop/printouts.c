#include "formats/workshop/printouts.h"

#define PAGE_START                                                                                 \
    "\\A<!doctype html>\n<html lang=\"..\">\n<head>\n(<meta .*\n){3}"                              \
    "<link rel=\"icon\" href=\"data:,\">\n"

static bool matches(GBytes *bytes, const char *pattern) {
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return size > 0 && g_regex_match_full(regex, data, (gssize)size, 0, 0, NULL, NULL);
}

bool is_our_report(GBytes *bytes) {
    return matches(bytes, PAGE_START) && matches(bytes, "\n<main>\n<div class=\"overview\">\n");
}

static bool is_our_page(GBytes *bytes) {
    return matches(bytes, PAGE_START "<title>nimdeck</title>\n");
}

bool is_our_play_page(GBytes *bytes) {
    return is_our_page(bytes) && matches(bytes, "\"playsFirst\": ?true");
}

/* With a column of marks added, it is the teacher's. */
bool is_our_results(GBytes *bytes) {
    return matches(bytes, "\\A\ufeffplace([,;])score\\1card\\1file\\1index\\1format\\1"
                          "[a-z_,;]*\\1findings\r?\n");
}

static bool is_our_pdf(GBytes *bytes) {
    return matches(bytes, "\\A%PDF-") && matches(bytes, "/Creator \\(nimdeck\\)");
}

/* The first release wrote no keyword. Its handouts are whole sheets, and bear the workshop's name
 * where a deck or a key has a fixed title. The last of these is "Corrigé". */
static bool is_early_handout(GBytes *bytes) {
    return !matches(bytes, "/Keywords ") && matches(bytes, "/MediaBox \\[ 0 0 (595\\.27|612 )") &&
           !matches(bytes, "/Title (\\((Cards|Cartes|Solutions)\\)|"
                           "<FEFF0043006F007200720069006700E9>)");
}

bool is_our_handout_pdf(GBytes *bytes) {
    return is_our_pdf(bytes) &&
           (matches(bytes, "/Keywords \\(handout\\)") || is_early_handout(bytes));
}

static bool is_our_svg(GBytes *bytes) {
    return matches(bytes, "\\A<\\?xml .*\n<svg xmlns=\"[^\"]*\" role=\"img\" .* fill=\"none\" "
                          "stroke-linejoin=\"round\" font-family=");
}

/* Cairo puts only a white background before the pixels, where editors and cameras say more. */
static bool is_our_png(GBytes *bytes) {
    return matches(bytes, "(?s)\\A\\x89PNG.{8}IHDR.{21}bKGD(\\x00\\xff){3}.{8}IDAT") &&
           !matches(bytes, "(tEXt|zTXt|iTXt)mx");
}

bool printout_is_ours(GBytes *bytes) {
    return is_our_pdf(bytes) || is_our_svg(bytes) || is_our_png(bytes) || is_our_page(bytes) ||
           is_our_report(bytes) || is_our_results(bytes);
}
