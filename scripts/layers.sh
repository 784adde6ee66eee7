#!/bin/sh
# Checks that includes point one way, and that only the layers that may do so print, exit or name a problem.
set -u
status=0

forbid() { # WHY PATTERN FOLDER...
    why=$1 pattern=$2
    shift 2
    if grep -rnE --include='*.[ch]' "$pattern" "$@"; then
        echo "error: $why" >&2
        status=1
    fi
}

only() { # FOLDER LAYER...: the folder includes nothing but itself and these
    others=$(printf '%s\n' cli reports bench harness solvers oracle generators problems tests |
        grep -vxF "$(printf '%s\n' "$@")" | paste -sd '|')
    forbid "$1/ may include only: $*" "#include \"($others)/" "$1"
}

only harness
only bench harness
only reports bench harness
only problems harness
only solvers problems harness
only oracle problems harness
only generators problems harness
only cli reports bench solvers oracle generators problems harness

names=$(for folder in problems/*/; do basename "$folder"; done | paste -sd '|')
forbid 'only its own files may name a problem' "$names" harness bench reports cli
forbid 'only cli/ may exit' '\bexit\([^)]' harness bench reports problems solvers oracle generators
forbid 'only cli/ and reports/ may print' '\b(printf|fprintf|puts|fputs|putchar|perror)\([^,]*"|\bstd(out|err)\b' \
    harness bench problems solvers oracle generators
exit $status
