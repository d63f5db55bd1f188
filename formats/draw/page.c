#include "formats/draw/page.h"

#define MARGIN 14.0

Page page_new(Paper paper, const char *heading, const char *subheading) {
    Point size = paper_size(paper);
    Page page = {scene_new(size.x, size.y), box_inset((Box){0, 0, size.x, size.y}, MARGIN)};
    scene_text(page.scene, page_take(&page, 11),
               (Type){.size = 8, .bold = true, .alignment = ALIGN_LEFT}, "%s", heading);
    scene_text(page.scene, page_take(&page, 10),
               (Type){.size = 3.8, .alignment = ALIGN_LEFT, .from_top = true, .colour = DARK_GREY},
               "%s", subheading);
    return page;
}

Box page_take(Page *page, double height) {
    Box band = {page->left.x, page->left.y, page->left.width, height};
    page->left.y += height;
    page->left.height -= height;
    return band;
}

Box grid_cell(Box box, unsigned columns, unsigned rows, unsigned index) {
    unsigned column = index % columns, row = index / columns;
    double width = box.width / columns, height = box.height / rows;
    return (Box){box.x + column * width, box.y + row * height, width, height};
}
