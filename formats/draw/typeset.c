#include "formats/draw/typeset.h"

#define UNITS_PER_MM (TYPESET_SCALE * PANGO_SCALE)
/* Below this a school printer gives only a smudge; longer text is cut with an ellipsis. */
#define SMALLEST_SIZE 1.9
#define SHRINKING 0.94

enum { LONGEST_TEXT = 1000 };

static PangoContext *shared_context(void) {
    static PangoContext *context;
    if (context)
        return context;
    context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, false);
    return context;
}

static PangoLayout *new_layout(const Shape *text) {
    static const PangoAlignment alignments[] = {PANGO_ALIGN_CENTER, PANGO_ALIGN_LEFT,
                                                PANGO_ALIGN_RIGHT};
    PangoLayout *layout = pango_layout_new(shared_context());
    g_autofree char *start =
        g_utf8_substring(text->text, 0, MIN(g_utf8_strlen(text->text, -1), LONGEST_TEXT));
    pango_layout_set_text(layout, start, -1);
    pango_layout_set_width(layout, (int)(text->box.width * UNITS_PER_MM));
    pango_layout_set_alignment(layout, alignments[text->type.alignment]);
    /* Young readers know their letters one by one. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("liga=0"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    return layout;
}

/* Sets the size, and says whether the text then fits. */
static bool try_size(PangoLayout *layout, const Shape *text, double size) {
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, FONT_FAMILIES);
    pango_font_description_set_weight(font,
                                      text->type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, size * UNITS_PER_MM);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    int width, height;
    pango_layout_get_size(layout, &width, &height);
    /* Some scripts ask for far more room above and below a line than they use. */
    bool one_line = pango_layout_get_line_count(layout) == 1;
    return width <= text->box.width * UNITS_PER_MM &&
           (one_line ? size : height / UNITS_PER_MM) <= text->box.height;
}

Typeset typeset(const Shape *text) {
    Typeset set = {.layout = new_layout(text), .size = text->type.size};
    while (!try_size(set.layout, text, set.size)) {
        if (set.size * SHRINKING < SMALLEST_SIZE) {
            pango_layout_set_wrap(set.layout, PANGO_WRAP_WORD_CHAR);
            pango_layout_set_height(set.layout, (int)(text->box.height * UNITS_PER_MM));
            pango_layout_set_ellipsize(set.layout, PANGO_ELLIPSIZE_END);
            break;
        }
        set.size *= SHRINKING;
    }
    int height;
    pango_layout_get_size(set.layout, NULL, &height);
    set.top =
        text->box.y + (text->type.from_top ? 0 : (text->box.height - height / UNITS_PER_MM) / 2);
    return set;
}

void typeset_clear(Typeset *set) {
    g_object_unref(set->layout);
}

double typeset_height(const Shape *text) {
    g_auto(Typeset) set = typeset(text);
    int height;
    pango_layout_get_size(set.layout, NULL, &height);
    return height / UNITS_PER_MM;
}
