#!/usr/bin/env bats
load helpers

# Writes one game in each of draw.io's wrappings.
export_game() {
    python3 - <<'END'
import base64, html, struct, urllib.parse, zlib

model = ('<mxGraphModel><root><mxCell id="a" value="É" vertex="1"/><mxCell id="b" vertex="1"/>'
         '<mxCell edge="1" source="a" target="b"/></root></mxGraphModel>')
def encoded(text): return urllib.parse.quote(text).encode()
def page(name, data):
    return f'<diagram name="{name}">{base64.b64encode(zlib.compress(data)[2:-4]).decode()}</diagram>'
def png(kind, data):
    return (b"\x89PNG\r\n\x1a\n" + struct.pack(">I", len(data)) + kind + data
            + struct.pack(">I", zlib.crc32(kind + data)))
pages = page("Page-1", encoded(model)) + page("Le pont", encoded(model))
file = f"<mxfile>{pages}</mxfile>"
for name, data in {
    "game.drawio": file.encode(),
    "game.svg": f'<svg content="{html.escape(file)}"><g/></svg>'.encode(),
    "game.png": png(b"tEXt", b"mxfile\0" + encoded(file)),
    "game.old.png": png(b"zTXt", b"mxGraphModel\0\0" + zlib.compress(encoded(file))),
    "photo.png": png(b"tEXt", b"Title\0Renard"),
}.items():
    open(name, "wb").write(data)
END
}

@test "draw.io is read compressed, and from its SVG and PNG" {
    export_game
    for file in game.*; do
        same "$(pick '[.format, .grundy, .title == "Le pont", .title == "Page-1"]' check "$file")" \
            '["drawio",1,false,false] ["drawio",1,true,false]'
    done
    has "$(nimdeck check photo.png)" "picture (PNG)"
}

@test "the pages of a draw.io file share one limit of decompression" {
    python3 -c 'import base64, zlib
page = base64.b64encode(zlib.compress(bytes(130 << 20), 1)[2:-4]).decode()
print("<mxfile>", f"<diagram>{page}</diagram>" * 3, "</mxfile>")' >bomb.drawio
    same "$(pick '.findings[0].code' check bomb.drawio)" "syntax too-large too-large"
}

@test "each fence of a lesson has its own format, and a fault names its line" {
    printf '%s\n' '# Jeux' '~~~mermaid' 'graph TD' 'A --> B C' '~~~' '~~~dot' 'digraph { A -> B }' \
        '~~~' '~~~mermaid' 'stateDiagram-v2' '~~~' >lesson.md
    same "$(pick '[.format, .grundy]' check lesson.md)" '["mermaid",null] ["dot",1] ["mermaid",null]'
    run nimdeck check lesson.md
    has "$output" "line 4: Mermaid does not expect"
    has "$output" "stateDiagram-v2"
}
