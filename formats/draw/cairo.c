/* Paints scenes with Cairo, for PDF and PNG. */
#include "formats/draw/render.h"
#include "formats/draw/typeset.h"

#include <cairo-pdf.h>

#define POINTS_PER_MM (72 / 25.4)
#define PIXELS_PER_MM 6.0
#define MOST_PIXELS_ACROSS 6000.0

static void use_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgb(cairo, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
}

static void apply_ink(cairo_t *cairo, Ink ink) {
    if (ink.fill) {
        cairo_close_path(cairo);
        use_colour(cairo, ink.fill);
        cairo_fill_preserve(cairo);
    }
    if (ink.stroke) {
        use_colour(cairo, ink.stroke);
        cairo_set_line_width(cairo, ink.width);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        cairo_set_dash(cairo, &ink.dash, ink.dash > 0, 0);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void trace_box(cairo_t *cairo, Box box, double radius) {
    Box inner = box_inset(box, radius);
    cairo_arc(cairo, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
    cairo_arc(cairo, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
    cairo_arc(cairo, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cairo, inner.x + inner.width, inner.y, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cairo);
}

static void paint_text(cairo_t *cairo, const Shape *shape) {
    g_auto(Typeset) set = typeset(shape);
    cairo_translate(cairo, shape->box.x, set.top);
    cairo_scale(cairo, 1 / TYPESET_SCALE, 1 / TYPESET_SCALE);
    use_colour(cairo, shape->type.colour);
    pango_cairo_show_layout(cairo, set.layout);
}

static void paint(cairo_t *cairo, const Scene *scene) {
    for (guint i = 0; i < scene->shapes->len; i++) {
        const Shape *shape = &g_array_index(scene->shapes, Shape, i);
        Point centre = box_centre(shape->box);
        cairo_save(cairo);
        switch (shape->kind) {
        case SHAPE_CIRCLE:
            cairo_arc(cairo, centre.x, centre.y, shape->box.width / 2, 0, 2 * G_PI);
            cairo_close_path(cairo);
            break;
        case SHAPE_BOX:
            trace_box(cairo, shape->box, shape->radius);
            break;
        case SHAPE_PATH:
            for (size_t at = 0; at < shape->count; at++)
                cairo_line_to(cairo, shape->points[at].x, shape->points[at].y);
            break;
        case SHAPE_TEXT:
            paint_text(cairo, shape);
            break;
        case SHAPE_SCENE:
            cairo_translate(cairo, shape->box.x, shape->box.y);
            cairo_rotate(cairo, shape->degrees * G_PI / 180);
            cairo_scale(cairo, shape->scale, shape->scale);
            paint(cairo, shape->scene);
            break;
        }
        apply_ink(cairo, shape->ink);
        cairo_restore(cairo);
    }
}

static cairo_status_t collect(void *bytes, const unsigned char *data, unsigned length) {
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Drawing into memory only fails if the scene breaks Cairo's rules, which would be our fault. */
static void paint_surface(cairo_surface_t *surface, const Scene *scene, double scale,
                          bool on_white) {
    cairo_t *cairo = cairo_create(surface);
    if (on_white) {
        use_colour(cairo, WHITE);
        cairo_paint(cairo);
    }
    cairo_scale(cairo, scale, scale);
    paint(cairo, scene);
    g_assert_cmpint(cairo_status(cairo), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cairo);
}

struct Pdf {
    GByteArray *bytes;
    cairo_surface_t *surface;
};

Pdf *pdf_new(const char *title) {
    Pdf *pdf = g_new(Pdf, 1);
    pdf->bytes = g_byte_array_new();
    pdf->surface = cairo_pdf_surface_create_for_stream(collect, pdf->bytes, 1, 1);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(pdf->surface, CAIRO_PDF_METADATA_CREATOR, "nimdeck");
    return pdf;
}

void pdf_add_page(Pdf *pdf, Scene *page) {
    cairo_pdf_surface_set_size(pdf->surface, page->width * POINTS_PER_MM,
                               page->height * POINTS_PER_MM);
    paint_surface(pdf->surface, page, POINTS_PER_MM, false);
    cairo_surface_show_page(pdf->surface);
    scene_free(page);
}

GBytes *pdf_finish(Pdf *pdf) {
    cairo_surface_finish(pdf->surface);
    g_assert_cmpint(cairo_surface_status(pdf->surface), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(pdf->surface);
    GBytes *bytes = g_byte_array_free_to_bytes(pdf->bytes);
    g_free(pdf);
    return bytes;
}

GBytes *render_png(const Scene *scene) {
    double scale = MIN(PIXELS_PER_MM, MOST_PIXELS_ACROSS / MAX(scene->width, scene->height));
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, (int)ceil(scene->width * scale), (int)ceil(scene->height * scale));
    GByteArray *bytes = g_byte_array_new();
    paint_surface(surface, scene, scale, true);
    cairo_surface_write_to_png_stream(surface, collect, bytes);
    cairo_surface_destroy(surface);
    return g_byte_array_free_to_bytes(bytes);
}
