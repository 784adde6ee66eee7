#!/bin/sh
# Prints docs/options.md or the man page, from the program's own help.   Usage: manual.sh GAUNTLET markdown|man
# shellcheck disable=SC2016 # the backquotes are Markdown
set -eu
gauntlet=$1

# Three lines for each: its usage, what it does, and an empty one; as `gauntlet help options` gives for options.
commands() {
    "$gauntlet" --help | sed -n 's/^  \([a-z][a-z]*\)   */\1 /p' | while read -r name summary; do
        "$gauntlet" help "$name" | sed -n '1s/^Usage: gauntlet //p'
        printf '    %s.\n\n' "$summary"
    done
}

options() {
    "$gauntlet" help options
}

# Joins each three lines with tabs, and starts the second with a capital unless it is a list of values.
entries() {
    sed 's/^ *//' | paste - - - | sed '/\t[a-z]*,/!s/\t\(.\)/\t\u\1/'
}

as_rows() {
    entries | sed 's/|/\\|/g; s/\( \)\(--[a-z-]*[a-z]\)\([,.]\| [a-z]\)/\1`\2`\3/g; s/^\([^\t]*\)/| `\1`/; s/\t$//; s/\tFor: /\t/; s/\t/ | /g; s/$/ |/'
}

as_paragraphs() {
    entries | sed 's/-/\\-/g; s/^/.TP\n.B /; s/\t$//; s/\t\(For: .*\)/\n\1./; s/\t/\n/'
}

case $2 in
markdown)
    printf '%s\n' '# Commands and options' '' \
        '<!-- `make docs` writes this page from cli/option_table.c and cli/help. -->' '' \
        '| Command | Does |' '|---|---|'
    commands | as_rows
    printf '%s\n' '' 'Whole numbers may be written as `2e5`. MB is 2²⁰ bytes.' '' \
        '| Option | Meaning | Commands |' '|---|---|---|'
    options | as_rows
    ;;
man)
    while IFS= read -r line; do
        case $line in
        '{commands}') commands | as_paragraphs ;;
        '{options}') options | as_paragraphs ;;
        *) printf '%s\n' "$line" ;;
        esac
    done < "$(dirname "$0")/../packaging/gauntlet.1.in"
    ;;
esac
