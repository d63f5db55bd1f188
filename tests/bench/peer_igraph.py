"""What a python-igraph user would write to judge a folder of GraphML cards."""

import json
import pathlib
import sys

import igraph

for path in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    graph = igraph.Graph.Read_GraphML(str(path))
    successors = graph.get_adjlist()
    values = [0] * graph.vcount()
    order = graph.topological_sorting() if graph.is_dag() else []
    for vertex in reversed(order):
        seen = {values[next] for next in successors[vertex]}
        while values[vertex] in seen:
            values[vertex] += 1
    verdict = {
        "file": str(path),
        "components": len(graph.connected_components("weak")),
        "sources": graph.indegree().count(0),
        "sinks": graph.outdegree().count(0),
        "grundy": values[order[0]] if order else None,
    }
    print(json.dumps(verdict))
