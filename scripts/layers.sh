#!/bin/sh
# Checks the rules of docs/architecture.md.   Usage: layers.sh OBJECT...   (one for each module)
set -u
status=0

complain() {
    echo "error: $1" >&2
    status=1
}

forbid() { # WHY PATTERN FOLDER...
    why=$1 pattern=$2
    shift 2
    if grep -rnE --include='*.[ch]' "$pattern" "$@"; then
        complain "$why"
    fi
}

only() { # FOLDER OTHER...: the folder includes nothing but itself and these
    allowed=$(echo "$*" | tr ' ' '|')
    if grep -rnE --include='*.[ch]' '^#include ".*/' "$1" | grep -vE "#include \"($allowed)/"; then
        complain "$1/ may include only: $*"
    fi
}

# Prints "USER USED" for each symbol that one object takes from another.
list_uses() { # OBJECT...
    nm --extern-only --portability --print-file-name "$@" | awk '
        { sub(/:$/, "", $1) }
        $3 == "U" { needs[$1 " " $2]; next }
        { home[$2] = $1 }
        END { for (need in needs) { split(need, part); if (part[2] in home) print part[1], home[part[2]] } }'
}

only harness/base
only harness/programs harness/base
only harness/inputs harness/programs harness/base
only harness/judge harness/inputs harness/programs harness/base
only harness/search harness/judge harness/inputs harness/programs harness/base
only bench harness
only reports bench harness
only problems harness
only solvers problems harness
only oracle problems harness
only generators problems harness
only generators/shapes harness
only cli reports bench generators harness

names=$(for folder in problems/*/; do basename "$folder"; done | paste -sd '|')
forbid 'only its own files may name a problem' "$names" harness bench reports cli
forbid 'only cli/ may exit' '\bexit\([^)]' harness bench reports problems solvers oracle generators
forbid 'only cli/ and reports/ may print' '\b(printf|fprintf|puts|fputs|putchar|perror)\([^,]*"|[^"]\bstd(out|err)\b' \
    harness bench problems solvers oracle generators

uses=$(list_uses "$@")
[ -n "$uses" ] || complain 'name the objects, once they are built'
echo "$uses" | tsort >/dev/null || complain 'those modules use each other in a circle'

twice=$(grep -rhoE --include='*.[ch]' '\b(struct|enum|union) \w+ \{' \
    harness bench reports cli problems solvers oracle generators | cut -d ' ' -f 2 | sort | uniq -d | paste -sd ' ')
[ -z "$twice" ] || complain "these tags are defined more than once: $twice"
exit $status
