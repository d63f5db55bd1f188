#include "formats/draw/card.h"

#include "formats/text/i18n.h"
#include "formats/text/verdicts.h"

void card_free(Card *card) {
    graph_unref(card->graph);
    geometry_free(card->geometry);
    g_free(card);
}

static void draw_heading(Scene *scene, const Card *card) {
    double unit = card->stock.unit;
    Box board = stock_board(card->stock);
    const char *byline = entry_byline(card->entry);
    scene_text(scene, (Box){board.x, 1.3 * unit, board.width, (byline ? 3.3 : 5) * unit},
               (Type){.size = 2.3 * unit, .bold = true}, "%s", entry_headline(card->entry));
    if (byline)
        scene_text(scene, (Box){board.x, 4.6 * unit, board.width, 1.8 * unit},
                   (Type){.size = 1.35 * unit, .colour = DARK_GREY}, "%s", byline);
}

static void draw_footer(Scene *scene, const Card *card) {
    double unit = card->stock.unit;
    Box board = stock_board(card->stock);
    Box line = {board.x, card->stock.height - 3.1 * unit, board.width, 1.7 * unit};
    double number_width = card->entry->card ? 6 * unit : 0;
    scene_text(scene, (Box){line.x, line.y, line.width - number_width, line.height},
               (Type){.size = unit, .alignment = number_width ? ALIGN_LEFT : ALIGN_CENTRE},
               _("Follow an arrow. Whoever cannot move loses."));
    if (number_width)
        scene_text(scene,
                   (Box){line.x + line.width - number_width, line.y, number_width, line.height},
                   (Type){.size = 1.5 * unit, .bold = true, .alignment = ALIGN_RIGHT},
                   _("No. %lld"), (long long)card->entry->card);
}

Scene *card_face(const Card *card) {
    Scene *scene = scene_new(card->stock.width, card->stock.height);
    scene_fit(scene, board_scene(card->graph, card->geometry, (BoardMarks){0}),
              stock_board(card->stock), 1);
    draw_heading(scene, card);
    draw_footer(scene, card);
    return scene;
}
