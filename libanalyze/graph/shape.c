/* nauty's mode for digraphs is very slow on trees, so each graph becomes a coloured undirected one
 * that determines it. In an acyclic graph, heights give every arc's direction. Otherwise each
 * vertex becomes three in a row, and an arc joins the last of one to the first of another. */
#include "libanalyze/graph/shape.h"

#include <traces.h>

enum { MOST_SIZE = 500000, QUICK_VERTICES = 16, SECONDS = 2 };

typedef struct {
    uint32_t vertices, edges;
    uint32_t *colours;
    Arc *ends;
} Coloured;

static Coloured by_height(const Graph *graph, const Topology *topology) {
    return (Coloured){graph->vertices, graph->arcs, topology_heights(graph, topology),
                      graph_list_arcs(graph)};
}

static Coloured in_threes(const Graph *graph) {
    uint32_t n = graph->vertices;
    Coloured coloured = {3 * n, 0, g_new0(uint32_t, 3 * n), g_new0(Arc, graph->arcs + 2 * n)};
    for (Vertex v = 0; v < n; v++) {
        coloured.colours[n + v] = 1;
        coloured.colours[2 * n + v] = 2;
        coloured.ends[coloured.edges++] = (Arc){v, n + v};
        coloured.ends[coloured.edges++] = (Arc){n + v, 2 * n + v};
        FOR_EACH_SUCCESSOR (next, graph, v)
            coloured.ends[coloured.edges++] = (Arc){2 * n + v, *next};
    }
    return coloured;
}

static void fill_sparse(sparsegraph *sparse, const Coloured *coloured) {
    for (uint32_t i = 0; i < coloured->edges; i++) {
        sparse->d[coloured->ends[i].from]++;
        sparse->d[coloured->ends[i].to]++;
    }
    for (uint32_t v = 0, end = 0; v < coloured->vertices; v++)
        sparse->v[v] = end += sparse->d[v];
    for (uint32_t i = 0; i < coloured->edges; i++) {
        Arc edge = coloured->ends[i];
        sparse->e[--sparse->v[edge.from]] = (int)edge.to;
        sparse->e[--sparse->v[edge.to]] = (int)edge.from;
    }
}

static int by_colour(const void *a, const void *b, void *colours) {
    return (int)((uint32_t *)colours)[*(const int *)a] -
           (int)((uint32_t *)colours)[*(const int *)b];
}

/* nauty's own way to be stopped is this flag. */
static void ask_to_stop(int signal_number) {
    nauty_kill_request = 1;
}

static void pack_canonical(GByteArray *out, sparsegraph *canonical, const int *order,
                           const uint32_t *colours) {
    sortlists_sg(canonical);
    for (int v = 0; v < canonical->nv; v++) {
        pack_number(out, colours[order[v]]);
        pack_number(out, canonical->d[v]);
        for (int i = 0; i < canonical->d[v]; i++)
            pack_number(out, canonical->e[canonical->v[v] + i]);
    }
}

static bool label(const Machine *machine, const Coloured *coloured, GByteArray *out) {
    int n = (int)coloured->vertices;
    g_autofree size_t *starts = g_new0(size_t, n);
    g_autofree int *numbers = g_new0(int, 4 * n + 2 * coloured->edges + 1);
    int *order = numbers, *cells = order + n, *orbits = cells + n, *degrees = orbits + n;
    sparsegraph sparse = {
        .nv = n, .nde = 2 * (size_t)coloured->edges, .v = starts, .d = degrees, .e = degrees + n};
    fill_sparse(&sparse, coloured);
    for (int v = 0; v < n; v++)
        order[v] = v;
    g_qsort_with_data(order, n, sizeof *order, by_colour, coloured->colours);
    for (int i = 0; i + 1 < n; i++)
        cells[i] = coloured->colours[order[i]] == coloured->colours[order[i + 1]];

    DEFAULTOPTIONS_TRACES(options);
    options.getcanon = true;
    options.defaultptn = false;
    TracesStats stats = {0};
    SG_DECL(canonical);
    bool is_timed = n > QUICK_VERTICES && machine->alarm;
    if (is_timed)
        machine->alarm(SECONDS, ask_to_stop);
    Traces(&sparse, order, cells, orbits, &options, &stats, &canonical);
    bool finished = stats.errstatus == 0 && !nauty_kill_request;
    if (is_timed)
        machine->alarm(0, ask_to_stop);
    nauty_kill_request = 0;
    if (finished)
        pack_canonical(out, &canonical, order, coloured->colours);
    SG_FREE(canonical);
    return finished;
}

bool shape_key(const Machine *machine, const Graph *graph, const Topology *topology, Digest *key) {
    if (graph->vertices + graph->arcs > MOST_SIZE)
        return false;
    g_autoptr(GByteArray) form = g_byte_array_sized_new(64);
    pack_number(form, topology->order != NULL);
    Coloured coloured = topology->order ? by_height(graph, topology) : in_threes(graph);
    bool labelled = coloured.vertices == 0 || label(machine, &coloured, form);
    g_free(coloured.colours);
    g_free(coloured.ends);
    *key = digest_of(form->data, form->len);
    return labelled;
}

const char *shape_scheme(void) {
    return "1, Traces of nauty " NAUTYVERSION;
}
