/* Writes scenes as SVG. Cairo's own SVG turns text into outlines and has no classes. */
#include "formats/draw/render.h"
#include "formats/draw/typeset.h"
#include "formats/text/markup.h"
#include "formats/text/words.h"

static void append_colour(GString *out, const char *attribute, Colour colour) {
    if (colour)
        g_string_append_printf(out, " %s=\"#%06x\"", attribute, colour & 0xffffff);
}

static void open_tag(GString *out, const char *tag, const Shape *shape) {
    g_string_append_printf(out, "<%s", tag);
    if (shape->role)
        markup(out, " class=\"%s\"", shape->role);
    append_colour(out, "fill", shape->kind == SHAPE_TEXT ? shape->type.colour : shape->ink.fill);
    append_colour(out, "stroke", shape->ink.stroke);
    if (shape->ink.stroke)
        g_string_append_printf(out, " stroke-width=\"%.2f\"", shape->ink.width);
    if (shape->ink.dash > 0)
        g_string_append_printf(out, " stroke-dasharray=\"%.2f\"", shape->ink.dash);
}

/* Pango breaks the lines, so that they match the PDF's. */
static void append_text(GString *out, const Shape *shape) {
    static const char *const anchors[] = {"middle", "start", "end"};
    const double xs[] = {box_centre(shape->box).x, shape->box.x, shape->box.x + shape->box.width};
    g_auto(Typeset) set = typeset(shape);
    PangoLayoutIter *lines = pango_layout_get_iter(set.layout);
    int previous_length = 0;
    do {
        const PangoLayoutLine *line = pango_layout_iter_get_line_readonly(lines);
        const char *start = pango_layout_get_text(set.layout) + line->start_index;
        bool cut = pango_layout_is_ellipsized(set.layout) && pango_layout_iter_at_last_line(lines);
        int length = cut && previous_length ? MIN(line->length, previous_length - 1) : line->length;
        g_autofree char *words =
            g_strndup(start, g_utf8_find_prev_char(start, start + length + 1) - start);
        double baseline =
            set.top + pango_layout_iter_get_baseline(lines) / TYPESET_SCALE / PANGO_SCALE;
        open_tag(out, "text", shape);
        markup(out,
               " x=\"%.2f\" y=\"%.2f\" font-size=\"%.2f\" text-anchor=\"%s\" "
               "font-weight=\"%s\">%s%s</text>\n",
               xs[shape->type.alignment], baseline, set.size, anchors[shape->type.alignment],
               shape->type.bold ? "bold" : "normal", g_strchomp(words), cut ? "…" : "");
        previous_length = line->length;
    } while (pango_layout_iter_next_line(lines));
    pango_layout_iter_free(lines);
}

static void append_shapes(GString *out, const Scene *scene) {
    for (guint i = 0; i < scene->shapes->len; i++) {
        const Shape *shape = &g_array_index(scene->shapes, Shape, i);
        Box box = shape->box;
        switch (shape->kind) {
        case SHAPE_CIRCLE:
            open_tag(out, "circle", shape);
            g_string_append_printf(out, " cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\"/>\n",
                                   box_centre(box).x, box_centre(box).y, box.width / 2);
            break;
        case SHAPE_BOX:
            open_tag(out, "rect", shape);
            g_string_append_printf(
                out, " x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" rx=\"%.2f\"/>\n", box.x,
                box.y, box.width, box.height, shape->radius);
            break;
        case SHAPE_PATH:
            open_tag(out, shape->ink.fill ? "polygon" : "polyline", shape);
            g_string_append(out, " points=\"");
            for (size_t at = 0; at < shape->count; at++)
                g_string_append_printf(out, "%s%.2f,%.2f", at ? " " : "", shape->points[at].x,
                                       shape->points[at].y);
            g_string_append(out, "\"/>\n");
            break;
        case SHAPE_TEXT:
            append_text(out, shape);
            break;
        case SHAPE_SCENE:
            open_tag(out, "g", shape);
            g_string_append_printf(out,
                                   " transform=\"translate(%.2f %.2f) rotate(%g) scale(%g)\">\n",
                                   box.x, box.y, shape->degrees, shape->scale);
            append_shapes(out, shape->scene);
            g_string_append(out, "</g>\n");
            break;
        }
    }
}

void render_svg(GString *out, const Scene *scene, const char *description) {
    g_autofree char *title = one_line(description);
    markup(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%.1fmm\" height=\"%.1fmm\""
        " viewBox=\"0 0 %.1f %.1f\" fill=\"none\" stroke-linejoin=\"round\" font-family=\"%s\">\n"
        "<title>%s</title>\n",
        scene->width, scene->height, scene->width, scene->height, FONT_FAMILIES, title);
    append_shapes(out, scene);
    g_string_append(out, "</svg>\n");
}

GBytes *render_svg_file(const Scene *scene, const char *description) {
    GString *out = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    render_svg(out, scene, description);
    return g_string_free_to_bytes(out);
}
