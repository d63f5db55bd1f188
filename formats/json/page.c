/* What the page to draw and play is given. Its cards are the script's Drawing. */
#include "formats/json/values.h"
#include "formats/text/verdicts.h"
#include "formats/text/words.h"

static json_t *point_as_json(Point point) {
    return json_pack("{sfsf}", "x", round(10 * point.x) / 10, "y", round(10 * point.y) / 10);
}

static json_t *arc_as_json(Arc arc, const GArray *path) {
    json_t *points = json_array();
    for (guint i = 0; i < path->len; i++)
        json_array_append_new(points, point_as_json(g_array_index(path, Point, i)));
    return json_pack("{sisiso}", "from", (int)arc.from, "to", (int)arc.to, "path", points);
}

static json_t *card_as_json(const Card *card) {
    const Graph *graph = card->graph;
    json_t *vertices = json_array(), *arcs = json_array();
    for (Vertex v = 0; v < graph->vertices; v++) {
        json_t *vertex = point_as_json(card->geometry->centres[v]);
        set(vertex, "id", json_string(graph->ids[v]));
        set(vertex, "name", json_string(graph_name(graph, v)));
        json_array_append_new(vertices, vertex);
        FOR_EACH_SUCCESSOR (next, graph, v)
            json_array_append_new(
                arcs,
                arc_as_json((Arc){v, *next}, card->geometry->paths->pdata[next - graph->heads]));
    }
    g_autofree char *number = card_words(card->number);
    g_autofree char *byline = entry_byline(card->entry);
    return json_pack("{sssssfsfsoso}", "title", *card_title(card) ? card_title(card) : number,
                     "author", byline ? byline : "", "width", card->geometry->width, "height",
                     card->geometry->height, "vertices", vertices, "arcs", arcs);
}

Record *record_of_page(const GPtrArray *cards, const char *french_mo, bool plays_first) {
    json_t *deck = json_array(), *french = json_object();
    for (guint i = 0; i < cards->len; i++)
        json_array_append_new(deck, card_as_json(cards->pdata[i]));
    const char *english, *translated;
    for (uint32_t i = 0; translation_at(french_mo, i, &english, &translated); i++)
        set(french, english, json_string(translated));
    return json_pack("{sososb}", "cards", deck, "french", french, "playsFirst", plays_first);
}
