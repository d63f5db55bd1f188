#include "formats/draw/board.h"
#include "formats/draw/lesson.h"
#include "formats/draw/painter.h"
#include "formats/draw/ring.h"
#include "formats/text/i18n.h"
#include "libanalyze/graph/builder.h"

enum { ROUNDS = 5, CARDS_A_ROUND = 4, LARGEST_SUMMED = 7 };

/* On a ring, a straight arrow between any two misses the others. */
void draw_lettered_circles(Scene *scene, Box box) {
    const double radius = 10;
    Point middle = box_centre(box);
    for (size_t i = 0; i < RING_CIRCLES; i++) {
        Point centre = {middle.x + (MIN(box.width, box.height) / 2 - radius) * ring_point(i).x,
                        middle.y + (box.height / 2 - radius) * ring_point(i).y};
        scene_circle(scene, centre, radius, pen(BLACK, LINE_WIDTH));
        scene_text(scene, box_around(centre, 12, 10),
                   (Type){.size = 8, .bold = true, .colour = DARK_GREY}, "%c", RING_LETTERS[i]);
    }
}

static void draw_blank(Scene *scene, Box box, const char *label) {
    double base = box.y + box.height - 2;
    scene_text(scene, (Box){box.x, box.y, box.width, 5},
               (Type){.size = 3.6, .alignment = ALIGN_LEFT, .colour = DARK_GREY}, "%s", label);
    scene_line(scene, (Point){box.x, base}, (Point){box.x + box.width - 6, base}, pen(GREY, 0.25));
}

static Scene *drawing_sheet(Paper paper) {
    Page page =
        page_new(paper, _("Draw your card"),
                 _("Join the circles with arrows. You need not use them all. Have one start "
                   "and one finish, and no way to go round in a circle."));
    page_take(&page, 3);
    Box names = page_take(&page, 16);
    draw_blank(page.scene, grid_cell(names, 2, 1, 0), _("Your name or your team"));
    draw_blank(page.scene, grid_cell(names, 2, 1, 1), _("The title of your card"));
    draw_lettered_circles(page.scene, box_inset(page_take(&page, page.left.height - 40), 7));
    page_paragraph(&page, 8,
                   _("Where do the arrows lead from each circle? Write it like this: A > B, C"));
    for (int i = 0; i < RING_CIRCLES; i++) {
        Box cell = grid_cell(page.left, 4, 2, i);
        scene_text(page.scene, (Box){cell.x, cell.y + 5, 11, 7},
                   (Type){.size = 5, .bold = true, .alignment = ALIGN_LEFT}, "%c >", 'A' + i);
        draw_blank(page.scene, (Box){cell.x + 10, cell.y, cell.width - 10, 13}, "");
    }
    return page.scene;
}

void add_value_steps(Page *page) {
    page_item(page, 1, _("Write 0 on the finish."));
    page_item(page, 2,
              _("Pick a circle whose arrows all lead to circles that have a number. Give it "
                "the smallest of 0, 1, 2, 3… that is not among those numbers."));
    page_item(page, 3, _("Go on until the start has a number. That is the value of the card."));
}

static Scene *example_card(bool with_values) {
    const Point places[] = {{35, 12}, {12, 38}, {58, 38}, {35, 64}};
    const Arc arcs[] = {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}};
    Builder *builder = builder_new();
    g_autoptr(Geometry) geometry = geometry_new(G_N_ELEMENTS(places), PAWN_DIAMETER);
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        geometry->centres[builder_vertex(builder, (char[]){(char)('A' + i), 0})] = places[i];
    for (const Arc *arc = arcs; arc < arcs + G_N_ELEMENTS(arcs); arc++) {
        Point from = places[arc->from], to = places[arc->to];
        Point ends[] = {point_towards(from, to, PAWN_DIAMETER / 2),
                        point_towards(to, from, PAWN_DIAMETER / 2)};
        builder_arc(builder, arc->from, arc->to);
        g_array_append_vals(geometry_add_path(geometry), ends, 2);
    }
    geometry_frame(geometry, 3);
    g_autoptr(Graph) graph = builder_finish(builder, NULL);
    g_auto(Verdict) verdict = verdict_of(graph, (Caps){0}, NULL);
    return board_scene(graph, geometry,
                       (BoardMarks){.values = with_values ? verdict.values : NULL});
}

/* Returns the band's left part, for the text that goes beside the example. */
static Page beside_example(Page *page, double height, bool with_values) {
    const double width = 58;
    Box band = page_take(page, height);
    scene_fit(page->scene, example_card(with_values),
              (Box){band.x + band.width - width, band.y + 2, width, height - 4}, 1);
    band.width -= width + 6;
    return (Page){page->scene, band};
}

static Scene *rules_sheet(Paper paper) {
    Page page = page_new(paper, _("The rules"),
                         _("A game for two players, with no luck and nothing hidden."));
    Page playing = beside_example(&page, 64, false);
    page_heading(&playing, _("Play a card"));
    page_item(&playing, 1, _("Put one pawn on the start. It belongs to both players."));
    page_item(&playing, 2, _("Take turns to slide it along one arrow."));
    page_item(&playing, 3,
              _("Whoever cannot move loses. So the player who reaches the finish wins."));
    Page valuing = beside_example(&page, 84, true);
    page_heading(&valuing, _("Find its value"));
    add_value_steps(&valuing);
    page_paragraph(&valuing, 12,
                   _("The secret: always move to a 0. In the tournament, the highest value wins."));
    page_heading(&page, _("Play the card of cards"));
    page_item(&page, 1, _("Lay out several cards, with a pawn on each start."));
    page_item(
        &page, 2,
        _("On your turn, slide any one pawn along one arrow. Whoever cannot move any pawn loses."));
    page_item(&page, 3,
              _("Write down the values and their nim-sum. If it is 0, the second player can "
                "always win. If not, the first player can."));
    page_item(&page, 4, _("Remove, add or swap a card, and play again."));
    return page.scene;
}

static void draw_cell(Scene *scene, Box cell, bool is_heading, const char *text) {
    scene_box(scene, cell, 0, (Ink){DARK_GREY, is_heading ? PALE_GREY : NO_COLOUR, 0.25});
    if (text)
        scene_text(scene, box_inset(cell, 0.8), (Type){.size = 3.7, .bold = is_heading}, "%s",
                   text);
}

static void draw_round(Scene *scene, Box box, unsigned round) {
    enum { LABELS = 1, QUESTIONS = LABELS + 1 + CARDS_A_ROUND, COLUMNS = QUESTIONS + 3 };
    g_autofree char *name = g_strdup_printf(_("Round %u"), round);
    const char *const above[COLUMNS] = {
        [LABELS] = _("Card no."), [QUESTIONS] = _("Nim-sum"), _("Who won?"), _("Interest")};
    const char *const below[COLUMNS] = {
        [LABELS] = _("Value"), [QUESTIONS + 1] = _("1st   2nd"), "1 2 3 4 5"};
    draw_cell(scene, grid_cell(box, COLUMNS, 1, 0), true, name);
    for (unsigned column = LABELS; column < COLUMNS; column++) {
        draw_cell(scene, grid_cell(box, COLUMNS, 2, column), above[column] != NULL, above[column]);
        draw_cell(scene, grid_cell(box, COLUMNS, 2, COLUMNS + column), column == LABELS,
                  below[column]);
    }
}

static void draw_nim_sums(Scene *scene, Box box) {
    enum { SIDE = LARGEST_SUMMED + 2 };
    for (unsigned i = 0; i < SIDE * SIDE; i++) {
        unsigned row = i / SIDE, column = i % SIDE;
        g_autofree char *sum =
            g_strdup_printf("%u", (row ? row - 1 : 0) ^ (column ? column - 1 : 0));
        draw_cell(scene, grid_cell(box, SIDE, SIDE, i), !row || !column, i ? sum : "⊕");
    }
}

static Scene *score_sheet(Paper paper) {
    const double side = 68;
    Page page = page_new(paper, _("Our table"),
                         _("After each round, remove, add or swap a card, and play again."));
    Box names = page_take(&page, 18);
    draw_blank(page.scene, grid_cell(names, 2, 1, 0), _("Table"));
    draw_blank(page.scene, grid_cell(names, 2, 1, 1), _("Players"));
    Box rounds = page_take(&page, page.left.height - side - 4);
    for (unsigned round = 0; round < ROUNDS; round++) {
        Box row = grid_cell(rounds, 1, ROUNDS, round);
        draw_round(page.scene, (Box){row.x, row.y + 3, row.width, row.height - 5}, round + 1);
    }
    page_take(&page, 4);
    draw_nim_sums(page.scene, (Box){page.left.x + page.left.width - side, page.left.y, side, side});
    page.left.width -= side + 8;
    page_heading(&page, _("The nim-sum"));
    page_paragraph(&page, 14,
                   _("To find the nim-sum of two values, read where the row of one meets "
                     "the column of the other."));
    page_paragraph(&page, 10, "3 ⊕ 5 = 6");
    page_paragraph(&page, 8, _("With more cards, go on from the result."));
    page_paragraph(&page, 10, "3 ⊕ 5 ⊕ 2 = 6 ⊕ 2 = 4");
    return page.scene;
}

GBytes *sheets_document(Paper paper) {
    Document *document = document_new(_("Workshop sheets"));
    document_add(document, drawing_sheet(paper));
    document_add(document, rules_sheet(paper));
    document_add(document, score_sheet(paper));
    return document_finish(document);
}
