#include "formats/recognition.h"

#include "formats/xml/xml.h"

typedef struct {
    const char *clue;
    FindingKind kind;
    char *name;
    size_t offset;
} Suspect;

bool guess_from_signature(GBytes *bytes, Finding *reason) {
    static const Suspect suspects[] = {
        {"\xff\xd8\xff", FINDING_PICTURE, "JPEG", 0},
        {"\x89PNG", FINDING_PICTURE, "PNG", 0},
        {"GIF8", FINDING_PICTURE, "GIF", 0},
        {"WEBPVP8", FINDING_PICTURE, "WebP", 8},
        {"ftyphei", FINDING_PICTURE, "HEIC", 4},
        {"ftypmif", FINDING_PICTURE, "HEIF", 4},
        {"%PDF-", FINDING_DOCUMENT, "PDF", 0},
        {"{\\rtf", FINDING_DOCUMENT, "RTF", 0},
        {"\xd0\xcf\x11\xe0", FINDING_DOCUMENT, "Office", 0},
        {"PK\x03\x04", FINDING_OTHER_ARCHIVE, "ZIP", 0},
        {"7z\xbc\xaf", FINDING_OTHER_ARCHIVE, "7z", 0},
        {"Rar!\x1a", FINDING_OTHER_ARCHIVE, "RAR", 0},
        {"\x1f\x8b", FINDING_OTHER_ARCHIVE, "gzip", 0},
        {"\xfd"
         "7zXZ",
         FINDING_OTHER_ARCHIVE, "xz", 0},
        {"ustar  ", FINDING_OTHER_ARCHIVE, "tar", 257},
        {"SQLite format 3", FINDING_DATABASE, NULL, 0},
    };
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    for (const Suspect *suspect = suspects; suspect < suspects + G_N_ELEMENTS(suspects);
         suspect++) {
        size_t length = strlen(suspect->clue);
        if (size >= suspect->offset + length &&
            memcmp(data + suspect->offset, suspect->clue, length) == 0) {
            *reason = (Finding){.kind = suspect->kind, .detail = suspect->name};
            return true;
        }
    }
    return false;
}

Finding guess_from_text(const char *text, size_t length) {
    static const Suspect roots[] = {
        {"html", FINDING_WEB_PAGE, NULL, 0},
        {"head", FINDING_WEB_PAGE, NULL, 0},
        {"svg", FINDING_PICTURE, "SVG", 0},
        {"mxfile", FINDING_OTHER_FORMAT, "draw.io", 0},
        {"mxgraphmodel", FINDING_OTHER_FORMAT, "draw.io", 0},
        {"gexf", FINDING_OTHER_FORMAT, "GEXF", 0},
    };
    static const Suspect patterns[] = {
        {"\\A\\s*\\z", FINDING_EMPTY_FILE, NULL, 0},
        {"<!doctype html", FINDING_WEB_PAGE, NULL, 0},
        {"^\\s*graph\\s*\\[", FINDING_OTHER_FORMAT, "GML", 0},
        {"^\\s*(graph|flowchart) (TD|TB|LR)", FINDING_OTHER_FORMAT, "Mermaid", 0},
        {"^\\*vertices", FINDING_OTHER_FORMAT, "Pajek", 0},
    };
    g_autofree char *root = xml_root_name(text, length);
    for (size_t i = 0; i < G_N_ELEMENTS(roots); i++)
        if (g_strcmp0(root, roots[i].clue) == 0)
            return (Finding){.kind = roots[i].kind, .detail = roots[i].name};
    g_autofree char *head = g_utf8_make_valid(text, MIN(length, 4096));
    for (size_t i = 0; i < G_N_ELEMENTS(patterns); i++)
        if (g_regex_match_simple(patterns[i].clue, head, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0))
            return (Finding){.kind = patterns[i].kind, .detail = patterns[i].name};
    return (Finding){.kind = FINDING_UNKNOWN_FORMAT};
}
