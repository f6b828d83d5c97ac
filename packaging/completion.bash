# shellcheck shell=bash
# Commands, options and formats come from the program's own help.
_tidewright() {
    local word=$2 previous=$3 choices=
    if ((COMP_CWORD == 1)); then
        choices=$("$1" --help | grep -oP '^  tidewright \K[-a-z]+')
    elif [[ $previous == --format ]]; then
        choices=$("$1" export --help | tr -d '\n,' | grep -oP 'One of: \K[^.]+')
    elif [[ $previous == --simd ]]; then
        choices='scalar sse4 avx2 avx512 best'
    elif [[ $previous == --show ]]; then
        choices='speed pressure density velocity grid solids'
    elif [[ $word == -* && ${COMP_WORDS[1]} != *.* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2> /dev/null | grep -oP '^  (-\w, )?\K--\w+')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _tidewright tidewright
