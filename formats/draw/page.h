/* A printed page with a heading, on which blocks are stacked from the top. */
#pragma once

#include "formats/draw/scene.h"
#include "formats/layout/stock.h"

typedef struct {
    Scene *scene;
    Box left; /* the space that is still free */
} Page;

Page page_new(Paper paper, const char *heading, const char *subheading);
/* Takes a band of this height from the top of the free space. */
Box page_take(Page *page, double height);
void page_heading(Page *page, const char *text);
void page_paragraph(Page *page, double height, const char *text);
/* A numbered step, as high as its text needs. */
void page_item(Page *page, unsigned number, const char *text);
/* One cell of a grid over the box, counted row by row. */
Box grid_cell(Box box, unsigned columns, unsigned rows, unsigned index);
