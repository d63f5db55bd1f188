# The build puts the tables of commands, options and games above this.
# shellcheck disable=SC2154

# Where this offers nothing, bash offers files.
_nimdeck() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local command=${COMP_WORDS[1]} words='' name
    [[ $COMP_CWORD -gt 2 && ${_nimdeck_options["$command ${COMP_WORDS[2]}"]+set} ]] &&
        command+=" ${COMP_WORDS[2]}"
    if [[ $COMP_CWORD -eq 1 ]]; then
        for name in "${!_nimdeck_options[@]}"; do words+=" ${name%% *}"; done
        words+=' --help --version'
    elif [[ ! ${_nimdeck_options[$command]+set} ]]; then
        for name in "${!_nimdeck_options[@]}"; do
            [[ $name != "$command "* ]] || words+=" ${name#* }"
        done
    elif [[ ${_nimdeck_values["$command $before"]+set} ]]; then
        words=${_nimdeck_values["$command $before"]#/}
    elif [[ $word == -* ]]; then
        words=${_nimdeck_options[$command]}
    elif [[ $word && ! $(compgen -f -- "$word") ]]; then
        words=$_nimdeck_games
        compopt -o nospace 2>/dev/null
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word" | sort -u)
}

complete -o default -F _nimdeck nimdeck
