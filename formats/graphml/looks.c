#include "formats/graphml/looks.h"

#include <math.h>

Role role_of_key(const char *name) {
    static const struct {
        const char *name;
        Role role;
    } roles[] = {
        {"name", ROLE_NAME},
        {"label", ROLE_LABEL},
        {"title", ROLE_TITLE},
        {"titre", ROLE_TITLE},
        {"NodeLabels", ROLE_DRAWN_LABELS},
        {"author", ROLE_AUTHOR},
        {"auteur", ROLE_AUTHOR},
        {"x", ROLE_X},
        {"y", ROLE_Y},
        {"NodeGeometry", ROLE_GEOMETRY},
        {"EdgeStyle", ROLE_EDGE_STYLE},
        {"SharedData", ROLE_SHARED},
    };
    for (size_t i = 0; name && i < G_N_ELEMENTS(roles); i++)
        if (g_ascii_strcasecmp(name, roles[i].name) == 0)
            return roles[i].role;
    return ROLE_NONE;
}

Looks looks_blank(void) {
    return (Looks){.position = {NAN, NAN}};
}

void looks_clear(Looks *looks) {
    g_free(looks->label);
    g_free(looks->author);
}

double number_in(const char *text) {
    char *end = NULL;
    double number = text ? g_ascii_strtod(text, &end) : NAN;
    return end > text ? number : NAN;
}

struct DataReader {
    Looks *looks; /* NULL between data elements */
    Role role, text_role;
    unsigned depth, text_depth; /* only the text directly at `text_depth` is kept */
    GString *text;

    /* yEd Live's styles. A shared arrow is kept as the target of a style. */
    GHashTable *shared;
    EdgeStyle *style; /* the one being read */
    Mark *end;        /* the end of it that is being read */
    unsigned end_depth;
    bool missed, defined_late;
};

DataReader *data_reader_new(void) {
    DataReader *reader = g_new0(DataReader, 1);
    reader->text = g_string_new("");
    reader->shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return reader;
}

void data_reader_free(DataReader *reader) {
    g_string_free(reader->text, true);
    g_hash_table_unref(reader->shared);
    g_free(reader);
}

bool data_is_open(const DataReader *reader) {
    return reader->looks;
}

bool data_was_defined_late(const DataReader *reader) {
    return reader->defined_late;
}

static void keep_text(DataReader *reader, Role role) {
    reader->text_role = role;
    reader->text_depth = reader->depth;
    g_string_truncate(reader->text, 0);
}

void data_begin(DataReader *reader, Role role, Looks *looks) {
    reader->looks = looks;
    reader->role = role;
    reader->depth = 0;
    reader->style = &looks->style;
    reader->end = NULL;
    keep_text(reader, role);
}

void data_text(DataReader *reader, const char *text, size_t length) {
    if (reader->text_role != ROLE_NONE && reader->depth == reader->text_depth)
        g_string_append_len(reader->text, text, length);
}

static void offer_label(Looks *looks, const char *text, Role role) {
    if (!text || !text[strspn(text, " \t\n")] || role <= looks->label_role)
        return;
    g_free(looks->label);
    looks->label = g_strdup(text);
    looks->label_role = role;
}

static void use_text(Looks *looks, const char *text, Role role) {
    if (role <= ROLE_DRAWN_LABELS)
        offer_label(looks, text, role);
    else if (role == ROLE_AUTHOR && !looks->author)
        looks->author = g_strdup(text);
    else if (role == ROLE_X)
        looks->position.x = number_in(text);
    else if (role == ROLE_Y)
        looks->position.y = number_in(text);
}

static double centre(const XmlElement *element, const char *corner, const char *size) {
    double start = number_in(xml_attribute(element, corner));
    double length = number_in(xml_attribute(element, size));
    return start + (isnan(length) ? 0 : length / 2);
}

static Mark mark_named(const char *type) {
    static const char *const ornaments[] = {"diamond", "circle", "ellipse", "dot", "box", "square"};
    g_autofree char *name = g_ascii_strdown(type ? type : "none", -1);
    if (strstr(name, "none") || strstr(name, "x:null"))
        return MARK_NONE;
    for (size_t i = 0; i < G_N_ELEMENTS(ornaments); i++)
        if (strstr(name, ornaments[i]))
            return MARK_ORNAMENT;
    return MARK_HEAD;
}

static EdgeStyle shared_style(DataReader *reader, const char *key) {
    const EdgeStyle *style = key ? g_hash_table_lookup(reader->shared, key) : NULL;
    reader->missed |= !style;
    return style ? *style : (EdgeStyle){.marks.target = MARK_HEAD};
}

static Mark mark_of_attribute(DataReader *reader, const char *value) {
    static const char reference[] = "GraphMLReference ";
    const char *key = value ? strstr(value, reference) : NULL;
    if (!key)
        return mark_named(value);
    key += strlen(reference);
    g_autofree char *bare = g_strndup(key, strcspn(key, "}"));
    return shared_style(reader, g_strstrip(bare)).marks.target;
}

static Mark mark_of_element(DataReader *reader, const XmlElement *element) {
    if (xml_is(element, "GraphMLReference"))
        return shared_style(reader, xml_attribute(element, "ResourceKey")).marks.target;
    if (xml_is(element, "Null"))
        return MARK_NONE;
    const char *type = xml_attribute(element, "type");
    type = type ? type : xml_attribute(element, "Member");
    return type ? mark_named(type) : MARK_HEAD;
}

/* Where the style or arrow that this element defines is to be kept; NULL if it is not shared. */
static EdgeStyle *define_shared(DataReader *reader, const XmlElement *element) {
    const char *key = xml_attribute(element, "Key");
    if (!key)
        return NULL;
    if (g_hash_table_insert(reader->shared, g_strdup(key), g_new0(EdgeStyle, 1)))
        reader->defined_late |= reader->missed;
    return g_hash_table_lookup(reader->shared, key);
}

/* These classes have arrows, and draw none that is not given. Others, like BPMN's, have none. */
static bool has_arrow_properties(const XmlElement *element) {
    const char *name = xml_name(element);
    return g_str_has_prefix(name, "Polyline") || g_str_has_prefix(name, "ArcEdge") ||
           g_str_has_prefix(name, "Bezier") || xml_attribute(element, "sourceArrow") ||
           xml_attribute(element, "targetArrow");
}

static void open_style(DataReader *reader, const XmlElement *element) {
    const char *name = xml_name(element);
    bool source = g_str_has_suffix(name, ".sourceArrow");
    if (source || g_str_has_suffix(name, ".targetArrow")) {
        reader->style->draws_ends = true;
        reader->end = source ? &reader->style->marks.source : &reader->style->marks.target;
        reader->end_depth = reader->depth;
    } else if (reader->end && reader->depth == reader->end_depth + 1) {
        *reader->end = mark_of_element(reader, element);
    } else if (g_str_has_suffix(name, "EdgeStyle")) {
        EdgeStyle *shared = reader->role == ROLE_SHARED ? define_shared(reader, element) : NULL;
        reader->end = NULL;
        reader->style = shared ? shared : &reader->looks->style;
        reader->style->draws_ends = has_arrow_properties(element);
        reader->style->marks.source =
            mark_of_attribute(reader, xml_attribute(element, "sourceArrow"));
        reader->style->marks.target =
            mark_of_attribute(reader, xml_attribute(element, "targetArrow"));
    } else if (reader->role == ROLE_SHARED && g_str_has_suffix(name, "Arrow")) {
        Mark mark = mark_of_element(reader, element);
        EdgeStyle *shared = define_shared(reader, element);
        reader->end = NULL;
        reader->style = shared ? shared : &reader->looks->style;
        reader->style->marks.target = mark;
    } else if (reader->depth == 1 && xml_is(element, "GraphMLReference")) {
        reader->looks->style = shared_style(reader, xml_attribute(element, "ResourceKey"));
    }
}

void data_open(DataReader *reader, const XmlElement *element) {
    Looks *looks = reader->looks;
    reader->depth++;
    if (xml_is(element, "SharedData"))
        reader->role = ROLE_SHARED;
    if (reader->role == ROLE_EDGE_STYLE || reader->role == ROLE_SHARED) {
        open_style(reader, element);
    } else if (xml_is(element, "NodeLabel") ||
               (reader->role == ROLE_DRAWN_LABELS && xml_is(element, "Label.Text"))) {
        keep_text(reader, ROLE_DRAWN_LABELS);
    } else if (reader->role == ROLE_DRAWN_LABELS && xml_is(element, "Label")) {
        offer_label(looks, xml_attribute(element, "Text"), ROLE_DRAWN_LABELS);
    } else if (xml_is(element, "Geometry")) {
        looks->position = (Point){centre(element, "x", "width"), centre(element, "y", "height")};
    } else if (reader->role == ROLE_GEOMETRY && xml_is(element, "RectD")) {
        looks->position = (Point){centre(element, "X", "Width"), centre(element, "Y", "Height")};
    } else if (xml_is(element, "Arrows")) {
        looks->style.draws_ends = true;
        looks->style.marks.source = mark_named(xml_attribute(element, "source"));
        looks->style.marks.target = mark_named(xml_attribute(element, "target"));
    }
}

void data_close(DataReader *reader) {
    if (reader->text_role != ROLE_NONE && reader->depth == reader->text_depth) {
        use_text(reader->looks, reader->text->str, reader->text_role);
        reader->text_role = ROLE_NONE;
    }
    if (reader->depth == reader->end_depth)
        reader->end = NULL;
    if (reader->depth-- == 0)
        reader->looks = NULL;
}
