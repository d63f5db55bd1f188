#!/usr/bin/env bats
load helpers

@test "--direction stored ignores colours, start marks and bends" {
    echo 'digraph { s [shape=point]; j [style=invis]; s -> a; a -> j [dir=none]; j -> b
        a -> c -> b; b -> a [color=white] }' >a.dot
    same "$(pick '[.vertices, .arcs]' check a.dot)" '[3,3]'
    same "$(pick '[.vertices, .arcs]' check a.dot --direction stored)" '[5,6]'
}

@test "a group is named by its label" {
    echo '<graphml><graph><node id="n0"><data key="label">Terrier</data><graph/></node>
        <node id="a"/><edge source="a" target="n0"/></graph></graphml>' >a.graphml
    has "$(pick '.findings[0].message' check a.graphml)" '“Terrier”'
}

@test "an embedded picture of 11 MB is read" {
    head -c 11000000 /dev/zero | tr '\0' A >picture
    cat <(printf '<graphml><graph><node id="a" icon="') picture <(printf '"><data key="d"><![CDATA[') \
        picture <(printf ']]>') picture <(printf '</data></node></graph></graphml>') >a.graphml
    same "$(pick .vertices check a.graphml)" 1
}

@test "noncharacters and control characters can be printed" {
    odd=$(printf 'a\357\267\220\360\237\277\276\001z')
    echo "digraph { label=\"$odd\"; author=\"$odd\"; a [label=\"$odd\"]; a -> b }" >a.dot
    echo 'digraph { a -> b -> c }' >"$odd.dot"
    nimdeck workshop a.dot "$odd.dot" --name "$odd" -o out
    has "$(pdftotext out/deck.pdf -)" 'a z'
    nimdeck convert "$odd.dot" -o b.graphml
    same "$(pick .arcs check b.graphml)" 2
}

@test "graphs in one GraphML file have distinct ids, and come back with their own" {
    echo 'digraph { a -> b } digraph { a -> b -> a }' >two.dot
    nimdeck convert two.dot -o two.graphml
    same "$(grep -o '<node id="[^"]*"' two.graphml | sort -u | wc -l)" 4
    same "$(pick '.findings[].vertices' check two.graphml)" '["a","b"]'
}
