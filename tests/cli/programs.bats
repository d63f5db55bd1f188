#!/usr/bin/env bats
load helpers

@test "NetworkX data is solved as the directed graph that it is" {
    echo '{"directed": true, "nodes": [{"id": 0}, {"id": 1}], "links": [{"source": 0, "target": 1}]}' >a.json
    same "$(pick '[.format, .arcs, .grundy]' check a.json)" '["networkx",1,1]'
}

@test "a repeated key is named, with its line" {
    printf 'G = {\n 1: [0],\n 1: [2],\n}\n' >a.py
    run -1 nimdeck check a.py
    has "$output" 'line 3'
    has "$output" 'the key “1” twice'
}

@test "other JSON is refused once, by name" {
    for case in '{"type": "excalidraw", "elements": []}=Excalidraw' '{"cells": [], "nbformat": 4}=Jupyter' \
        '{"directed": true, "elements": {"nodes": []}}=Cytoscape JSON' '{"port": 80}=not seem to hold a graph'; do
        echo "${case%=*}" >a.json
        same "$(pick .status check a.json)" unreadable
        run -1 nimdeck check a.json
        has "$output" "${case#*=}"
    done
}

@test "a ZIP is one entry only if it is one document, and lock files are clutter" {
    touch geogebra.xml geogebra_thumbnail.png
    zip -q figure.ggb geogebra*
    same "$(pick .status check figure.ggb)" unreadable
    echo '{"1": [0]}' | tee project.json mimetype >"~\$list.docx"
    zip -q class.zip project.json mimetype ./*.docx
    same "$(pick .status check class.zip)" 'valid valid'
}
