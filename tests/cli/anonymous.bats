# An anonymous deck names no child, wherever its cards come from.
load helpers

# printed ARGUMENT...: all that an anonymous deck shows: cards, key, metadata and records.
printed() {
    nimdeck deck "$@" --anonymous -o a.pdf --key k.pdf --json || spoil "deck $* failed"
    for file in a.pdf k.pdf; do pdftotext $file - && pdfinfo $file; done
}

@test "a stored card does not show the name of its file" {
    echo 'digraph { A -> B }' >Renard.dot
    echo 'digraph { A -> B -> C }' >Hibou
    nimdeck add Renard.dot Hibou
    same "$(pick .title deck card:1 card:2 -o a.pdf)" 'Renard Hibou'
    for name in Renard Hibou; do
        lacks "$(printed card:1 card:2)" $name
        lacks "$(printed --vertices 2..)" $name
    done
}

@test "nor once it has an author" {
    echo 'digraph { A -> B }' >Renard.dot
    nimdeck add Renard.dot --author Loutre
    for name in Renard Loutre; do
        lacks "$(printed card:1)" $name
        lacks "$(printed --author Loutre)" $name
    done
    nimdeck edit card:1 --title 'Le pont'
    has "$(printed card:1)" 'Le pont'
}

@test "a reduction does not show the files that it was made from" {
    echo 'digraph { A -> B }' >Renard.dot
    nimdeck reduce Renard.dot nim:2 --save -o sum.dot
    lacks "$(printed card:1)" Renard
    lacks "$(printed --grundy 3)" Renard
    lacks "$(printed sum.dot)" Renard
}

@test "a title that repeats its author's name is left out, and no other" {
    printf '%s: A>B\n' 'Renard (Le pont de RENARD)' 'Hérisson Bleu (herisson2)' \
        'Les Loutres (Les ponts)' 'Pie (La pieuvre)' "Oie (L'oie)" >class.txt
    same "$(pick .title deck class.txt nim:2 --anonymous -o a.pdf)" \
        'null null Les ponts La pieuvre null nim:2'
}
