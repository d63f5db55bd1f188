#!/usr/bin/env bats
load helpers

# completes WORD...: what Tab offers for the last word.
completes() {
    bash -c '. "$0"; COMP_WORDS=(nimdeck "$@") COMP_CWORD=$#; _nimdeck; echo "${COMPREPLY[*]}"' \
        "$(dirname "$(command -v nimdeck)")/nimdeck.bash" "$@"
}

@test "the examples of the README and of every page of the docs run" {
    ran=0
    for page in "$ROOT"/README.md "$ROOT"/docs/*.md; do
        awk '/^```/ { inside = $0 == "```sh"; next } inside' "$page" >examples
        [ -s examples ] || continue
        cd "$(mktemp -d -p .)"
        NIMDECK_CATALOG=$PWD/catalog.db bash -e -o pipefail ../examples </dev/null >/dev/null
        cd .. && ran=$((ran + 1))
    done
    [ $ran -ge 8 ]
}

@test "the manual page and the completion have every option of --help" {
    built=$(dirname "$(command -v nimdeck)")
    same "$(groff -man -ww -z -Tutf8 "$built/nimdeck.fr.1" 2>&1)" ''
    manual=$(groff -man -ww -Tutf8 -P-cbou -rLL=300n "$built/nimdeck.en.1")
    while read -ra command; do
        has "$manual" "nimdeck ${command[*]}"
        flags=$(nimdeck "${command[@]}" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' | sort)
        same "$(completes "${command[@]}" --)" "$(paste -sd ' ' <<<"$flags")"
        for flag in $flags; do has "$manual" "$flag"; done
    done < <(commands)
}

@test "the completion knows commands, choices and games" {
    same "$(completes de)|$(completes table '')|$(completes deck --size '')" 'deal deck|add list|board card half poker'
    same "$(completes solve kay)|$(completes deck -o '')" 'kayles:|'
}

# bats test_tags=no-program
@test "the check of the layers refuses an include that goes the wrong way" {
    mkdir cmd db formats libanalyze
    "$ROOT/.make/layers" .
    echo '#include "formats/text/markup.h"' >db/bad.c
    run -1 "$ROOT/.make/layers" .
    has "$output" db/bad.c
}
