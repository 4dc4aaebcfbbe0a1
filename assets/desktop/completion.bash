# Completes commands and options from each program's own help, and everything else as file names.
_flamlab() {
    local word=${COMP_WORDS[COMP_CWORD]} command=() words=
    [[ $1 == *-cli && $COMP_CWORD -gt 1 ]] && command=("${COMP_WORDS[1]}")
    if [[ $word == -* ]]; then
        words=$("$1" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+')
    elif [[ $1 == *-cli && $COMP_CWORD -eq 1 ]]; then
        words=$("$1" --help | sed -n 's/^  \([a-z]\+\)  .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _flamlab flamlab flamlab-cli
