# Every test runs in an empty folder of its own, in English, with a catalog of its own.
bats_require_minimum_version 1.5.0

setup() {
    ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
    export ROOT CLASS=$ROOT/corpus/class
    export NIMDECK_CATALOG=$BATS_TEST_TMPDIR/catalog.db LC_ALL=C
    unset LANGUAGE
    mkdir "$BATS_TEST_TMPDIR/work" && cd "$BATS_TEST_TMPDIR/work" || return
}

teardown() {
    [ ! -e "$BATS_TEST_TMPDIR/spoiled" ] || { cat "$BATS_TEST_TMPDIR/spoiled" && return 1; }
}

# spoil REASON: fails the test even from within "$(...)", whose status the shell drops.
spoil() {
    echo "$1" >>"$BATS_TEST_TMPDIR/spoiled"
    return 1
}

# same ACTUAL EXPECTED
same() {
    [ "$1" = "$2" ] || { printf 'got:      %s\nexpected: %s\n' "$1" "$2" && return 1; }
}

# has TEXT PART
has() {
    [[ $1 == *"$2"* ]] || { printf 'missing: %s\nin: %s\n' "$2" "$1" && return 1; }
}

# lacks TEXT PART: no text at all would lack anything, so it fails.
lacks() {
    [ -n "$1" ] || { printf 'no text to search for: %s\n' "$2" && return 1; }
    [[ $1 != *"$2"* ]] || { printf 'unwanted: %s\nin: %s\n' "$2" "$1" && return 1; }
}

# pick FILTER COMMAND...: what jq finds in a command's JSON, on one line. The command must succeed,
# though `check` may exit with 1, its verdict; and jq must find something.
pick() {
    local status=0 records found
    records=$(nimdeck "${@:2}" --json) || status=$?
    if [ $status -ne 0 ] && [ "$2 $status" != 'check 1' ]; then
        spoil "nimdeck ${*:2} exited with $status"
    elif ! found=$(jq -rc "$1" <<<"$records") || [ -z "$found" ]; then
        spoil "$1 finds nothing in nimdeck ${*:2}"
    else
        paste -sd ' ' <<<"$found"
    fi
}

# refuses STATUS PART COMMAND...: the command exits so, and its message holds PART.
refuses() {
    local status=0 message
    message=$(nimdeck "${@:3}" 2>&1 >/dev/null) || status=$?
    has "$message" "$2" && same "$status" "$1"
}

sql() {
    sqlite3 "$NIMDECK_CATALOG" "$1" | paste -sd ' '
}

pages() {
    pdfinfo "$1" | awk '$1 == "Pages:" { print $2 }'
}

# Root may write anywhere, so tests of permissions drop that power.
powerless() {
    if [ "$(id -u)" -eq 0 ]; then
        setpriv --bounding-set=-dac_override,-dac_read_search "$@"
    else
        "$@"
    fi
}

commands() {
    nimdeck --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\( [a-z]\+\)\?\)  .*/\1/p'
}
