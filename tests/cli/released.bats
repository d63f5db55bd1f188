#!/usr/bin/env bats
load helpers

# replays STATUS CALL RESULT...: the checker exits so on a recording of this one call.
replays() {
    printf '%s\n' "\$ nimdeck $2" "${@:3}" >recording
    run "-$1" "$ROOT/tests/released.py" check recording
}

@test "a script written against a release keeps working" {
    for recording in "$ROOT"/tests/released/*.txt; do
        "$ROOT/tests/released.py" check "$recording"
    done
}

@test "the comparison with a release allows additions" {
    replays 0 'check class/ring.dot --json' '{"arcs":3,"findings":[]}' '{"exit":1}'
    replays 0 'check class/ring.dot --json' '{"findings":[{"message":"<text>"}]}' '{"exit":1}'
    replays 0 'census 3 --csv' '{"header":["\ufeffvertices","cards"]}' '{"exit":0}'
    replays 0 'census --help' '{"flags":["--save"]}' '{"exit":0}'
}

@test "the comparison with a release notices what is gone or changed" {
    while IFS='|' read -r call result told; do
        replays 1 "$call" "$result" '{"exit":0}'
        has "$output" "$told"
    done <<'END'
check nim:1 --json|{"colour":null}|colour is gone
check nim:1 --json|{"grundy":2}|grundy was 2, and is 1
check nim:1 --json|{"acyclic":1}|acyclic was 1, and is true
check nim:1 --json --values|{"values":{"()":0}}|values gained
check nim:1 nim:2 --json|{}|had 2 items
check class/ring.dot --json|{}|exit was 0, and is 1
check class/ring.dot --json|{"findings":[{"code":"empty"}]}|findings lost
check class/ring.dot --json|{"findings":[{"message":"<list>"}]}|findings lost
guess 3 --strategy minimax --json|{"mean":1.6666}|mean was 1.6666
census 3 --csv|{"header":["\ufeffvertices","by_grundy"]}|header[1] was
census --help|{"flags":["--colour"]}|flags lost "--colour"
END
}

@test "a recording can be checked, and is refused while it leaves an option untried" {
    echo '$ nimdeck census 3 --force --json' >calls
    run -1 --separate-stderr "$ROOT/tests/released.py" record calls
    has "${stderr-}" 'census --shard'
    lacks "${stderr-}" 'census --force'
    has "$output" '"cards":2'
    echo "$output" >recording
    "$ROOT/tests/released.py" check recording
}
