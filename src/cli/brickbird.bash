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

_brickbird() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command='' word
    COMPREPLY=()
    # Bash splits --option=value into three words.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
            breakout | juggle | flappy | check | edit | packs | scores) command=${command:-$word} ;;
        esac
    done

    case $previous:$current:$command in
        --difficulty:*) _brickbird_offer easy normal hard ;;
        --keys:*) _brickbird_offer tap latch ;;
        --color:*) _brickbird_offer auto always never ;;
        --effects:*) _brickbird_offer auto on off ;;
        --kiosk:*) _brickbird_offer_files -d ;;
        --level:* | --seed:* | --fps:* | --visitors:*) ;;
        *:-*:*)
            _brickbird_offer --level --pure --difficulty --rush --play --seed --autoplay --keys \
                --ascii --color --effects --fps --kiosk --visitors --help --version
            ;;
        *:) _brickbird_offer breakout juggle flappy check edit packs scores ;;
        *:breakout | *:check | *:edit) _brickbird_offer_packs ;;
    esac
}

complete -F _brickbird brickbird
