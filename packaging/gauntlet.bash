# shellcheck shell=bash
# Completion for bash. It asks gauntlet itself for commands, options and names.

# The names of one kind in a built-in problem, or in all. Listing a folder would run its programs.
_gauntlet_names() {
    local problem
    problem=$(printf '%s\n' "${COMP_WORDS[@]:2:1}" | grep -Fx -f <("$1" list --names | sed -n 's/^problem //p'))
    "$1" list --names ${problem:+"$problem"} 2>/dev/null | sed -n "s/^$2 //p"
}

_gauntlet() {
    local program=${COMP_WORDS[0]} command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]} choices='' has_files=''
    if ((COMP_CWORD == 1)); then
        choices="$("$program" --help | sed -n 's/^  \([a-z]*\)  .*/\1/p') --help --version"
    elif [[ $word == -* ]]; then
        choices=$("$program" help "$command" 2>/dev/null | grep -o '^  --[a-z-]*')
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} =~ ^--(family|variant)$ ]]; then
        choices=$(_gauntlet_names "$program" "${BASH_REMATCH[1]}")
    else
        has_files=yes
        case $command:$COMP_CWORD in
        report:* | compare:* | init:*) ;;
        *:2) choices=$(_gauntlet_names "$program" problem) ;;
        stress:* | bench:* | test:3 | shrink:3) choices=$(_gauntlet_names "$program" variant) ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" ${has_files:+-f} -- "$word")
}

complete -o filenames -F _gauntlet gauntlet
