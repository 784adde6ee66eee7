#compdef gauntlet
# Completion for zsh. It asks gauntlet itself for commands, options and names.

local program=$words[1] kind
local -a built_in=($($program list --names | sed -n 's/^problem //p')) named=($words[3])
local -a problem=(${named:*built_in}) # listing a folder would run its programs

if (( CURRENT == 2 )); then
    compadd -- $($program --help | sed -n 's/^  \([a-z]*\)  .*/\1/p') --help --version
    return
elif [[ $words[CURRENT] == -* ]]; then
    compadd -- $($program help $words[2] 2>/dev/null | grep -o '^  --[a-z-]*')
    return
elif [[ $words[CURRENT-1] == --(family|variant) ]]; then
    kind=${words[CURRENT-1]#--}
else
    _files
    case $words[2]:$CURRENT in
    (report:*|compare:*|init:*) ;;
    (*:3) kind=problem ;;
    (stress:*|bench:*|test:4|shrink:4) kind=variant ;;
    esac
fi
[[ -z $kind ]] || compadd -- $($program list --names $problem 2>/dev/null | sed -n "s/^$kind //p")
