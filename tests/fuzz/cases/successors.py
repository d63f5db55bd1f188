def f(g, v):
    g[v].append(1)
G = {'a': [('b', 2)], (1, 2): {'\u00e9', 'a'}, 'b': set()}
H = nx.DiGraph({0: {1: 2.5}})
f(H, 0)
