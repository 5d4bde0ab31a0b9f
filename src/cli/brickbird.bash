# Bash completion for brickbird.

_brickbird_offer() {
    local candidate
    for candidate; do
        if [[ $candidate == "$current"* ]]; then
            COMPREPLY+=("$candidate")
        fi
    done
}

_brickbird_offer_files() {
    local -a found
    mapfile -t found < <(compgen "$1" -- "$current")
    COMPREPLY+=("${found[@]}")
    compopt -o filenames 2>/dev/null
}

# Names go through an array, never `compgen -W`, which would expand them as shell words.
_brickbird_offer_packs() {
    local -a packs
    mapfile -t packs < <("${COMP_WORDS[0]}" packs 2>/dev/null | tail -n +2 | cut -f 1)
    _brickbird_offer "${packs[@]}"
    _brickbird_offer_files -f
}

# The commands and options all come from --help, whose lines are "  NAME OPERAND   Summary".
_brickbird() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local name operand word wanted=command
    local -a commands=() options=() words
    local -A operands=()
    COMPREPLY=()
    # Bash splits --option=value into three words.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    while read -r name operand; do
        operands[$name]=$operand
        case $name in
            --*) options+=("$name") ;;
            *) commands+=("$name") ;;
        esac
    done < <("${COMP_WORDS[0]}" --help 2>/dev/null | sed -n 's/^  \([-a-z][a-z-]* [^ ]*\).*/\1/p')

    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        for name in "${commands[@]}"; do
            [[ $wanted == command && $word == "$name" ]] && wanted=${operands[$name]}
        done
    done
    [[ $current == -* ]] && wanted=option
    for name in "${options[@]}"; do
        [[ $previous == "$name" && ${operands[$name]} ]] && wanted=${operands[$name]}
    done

    case $wanted in
        command)
            _brickbird_offer "${commands[@]}"
            mapfile -t words < <(compgen -f -X '!*.lvl' -- "$current")
            _brickbird_offer "${words[@]}"
            ;;
        option) _brickbird_offer "${options[@]}" ;;
        DIR) _brickbird_offer_files -d ;;
        FILE...) _brickbird_offer_files -f ;;
        *PACK* | FILE) _brickbird_offer_packs ;;
        *'|'*)
            IFS='|' read -ra words <<<"$wanted"
            _brickbird_offer "${words[@]}"
            ;;
    esac
}

complete -F _brickbird brickbird
