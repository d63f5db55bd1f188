#include "tests/unit/test.h"

/* Each entry as "format title: a>b c>d", or with its first finding's code if it is unreadable. */
static char *summary(const char *text) {
    g_autoptr(GPtrArray) entries = read_text(text);
    GString *out = g_string_new("");
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entry_at(entries, i);
        const Graph *graph = entry->graph;
        g_string_append(out, i ? " | " : "");
        if (!graph) {
            g_string_append(out, finding_code(finding_at(entry->findings, 0)));
            continue;
        }
        g_string_append_printf(out, "%s%s%s:", entry->format, entry->title ? " " : "",
                               entry->title ? entry->title : "");
        for (Vertex v = 0; v < graph->vertices; v++)
            FOR_EACH_SUCCESSOR (next, graph, v)
                g_string_append_printf(out, " %s>%s", graph_name(graph, v),
                                       graph_name(graph, *next));
    }
    return g_string_free(out, false);
}

#define KITE "successors: a>b a>c b>c"
#define G "G = {'a': ['b', 'c'], 'b': ['c'], 'c': []}\n"
#define NO_GRAPH "unknown-format"

static const char *const programs[][2] = {
    {G, KITE},
    {"  {'a': ('b', 'c',), # }\n 'b': ('c'), 'c': None,}", KITE},
    {"graph = {'a': {'b', 'c'}, 'b': set(['c']), 'c': set()}", KITE},
    {"G: dict[str, list] = {'a': {'b': 1.5, 'c': {'weight': -2}}, 'b': {'c': 1e-3}}", KITE},
    {"G = {'a': [('b', 2), ('c', 1)], 'b': 'c', 'c': []}", KITE},
    {"import networkx as nx\nG = nx.DiGraph({'a': ['b', 'c'], 'b': ['c']})\nnx.draw(G)", KITE},
    {"{(1, 1): [(0, 1)], (0, 1): [(0,0)]}", "successors: (1, 1)>(0, 1) (0, 1)>(0, 0)"},
    {"G = {0: [1, 2]}\npos = {0: (0, 1), 1: (1, 0), 2: (2, 2)}", "successors: 0>1 0>2"},
    {"{'l\\'\\xe9': ['\\ud83e\\udd8a'], '🦊': []}", "successors: l'é>🦊"},
    {G "H = {1: [0]}\nn = {'a': 1}", "successors G: a>b a>c b>c | successors H: 1>0"},
    {"'''\nH = {1: [0]}\n'''\n" G
     "def f(g, v, memo):\n    G = 1\n    memo[v] = g[v] == 1\nf(G, 'a', {})\nseen[G['a'][0]] = 1",
     KITE},
    {"G = {'a': ['b'], 'b': [], 'a': ['c']}", "duplicate-id"},
    {G "G['c'] = ['d']", NO_GRAPH},
    {G "G['c'] += ['d']", NO_GRAPH},
    {G "for v in 'ab':\n    G[v].append('d')", NO_GRAPH},
    {G "del G['a']", NO_GRAPH},
    {G "G = reverse(G)", NO_GRAPH},
    {G "H = G\nH.update(more)", NO_GRAPH},
    {G "H = nx.DiGraph(G)\nH.add_edge('c', 'd')", NO_GRAPH},
    {G "for v, moves in G.items():\n    moves.clear()", NO_GRAPH},
    {"def link(g, a, b):\n    g[a].append(b)\n" G "link(G, 'c', 'd')", NO_GRAPH},
    {"G = {n: [n - 1] for n in range(9)}", NO_GRAPH},
    {"G = {1: [0]} | more", NO_GRAPH},
    {"G = {'a': ['b' 'c'], 'b': []}", NO_GRAPH},
    {"marks = {'Renard': [12, 15], 'Hibou': [9]}", NO_GRAPH},
    {"code = {'a': 'b', 'b': 'a'}", NO_GRAPH},
};

TEST_EACH(a_program_gives_the_dictionaries_that_it_leaves_alone, G_N_ELEMENTS(programs)) {
    g_autofree char *found = summary(programs[_i][0]);
    ck_assert_str_eq(found, programs[_i][1]);
}

#define AB "'nodes': [{'id': 'a'}, {'id': 'b'}]"

/* With ' for ". */
static const char *const data[][2] = {
    {"{'0': [1, 2], '1': [2], '2': null}", "successors: 0>1 0>2 1>2"},
    {"{'a': ['b'], 'b': [], 'a': []}", "duplicate-id"},
    {"{'directed': true, 'graph': {'name': 'Pont'}, " AB
     ", 'edges': [{'source': 'b', 'target': 'a'}]}",
     "networkx Pont: b>a"},
    {"{'directed': false, " AB ", 'links': [{'source': 'b', 'target': 'a'}]}", "networkx: a>b b>a"},
    {"{'directed': true, " AB ", 'adjacency': [[], [{'id': 'a'}]]}", "networkx: b>a"},
    {"{'directed': true, 'nodes': [{'id': [1, 0]}, {'id': 7, 'label': 'Fin'}], 'links': "
     "[{'source': [1, 0], 'target': 7}]}",
     "networkx: (1, 0)>Fin"},
    {"{'nodes': [{'name': 'a'}, {'name': 'b'}], 'links': [{'source': 1, 'target': 0}]}",
     "networkx: b>a"},
    {"{'nodes': [{'id': 1}, {'id': 0}], 'links': [{'source': 1, 'target': 0}]}", "networkx: 1>0"},
    {"{" AB ", 'links': [{'source': 'a', 'target': 'b', 'left': true}]}", "nirina974: b>a"},
    {"{'directed': true, " AB ", 'links': [{'source': 'a'}]}", "syntax"},
    {"{'directed': true, 'nodes': [{'id': 1}, {'id': 1}], 'links': []}", "duplicate-id"},
    {"{'a': ['b'], 'b': [", "syntax"},
    {"{'name': 'jeu', 'files': ['name'], 'scripts': {'test': 'a > b'}}", NO_GRAPH},
    {"{'x': [1, 2], 'y': [3, 4]}", NO_GRAPH},
    {"[{'Renard': 'A>B'}]", NO_GRAPH},
};

TEST_EACH(json_is_read_as_what_it_is, G_N_ELEMENTS(data)) {
    g_autofree char *text = g_strdelimit(g_strdup(data[_i][0]), "'", '"');
    g_autofree char *found = summary(text);
    ck_assert_str_eq(found, data[_i][1]);
}

TEST(a_deep_literal_is_not_followed) {
    g_autofree char *brackets = g_strnfill(1000000, '(');
    g_autofree char *text = g_strconcat("G = {1: ", brackets, NULL), *found = summary(text);
    ck_assert_str_eq(found, NO_GRAPH);
}
