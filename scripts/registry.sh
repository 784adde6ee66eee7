#!/bin/sh
# Prints the C file that lists the variants.   Usage: registry.sh FOLDER/PROBLEM/NAME.c...
set -eu

describe() {
    name=$(basename "$1" .c)
    problem=$(basename "$(dirname "$1")")
    symbol=$(printf '%s' "${1%.c}" | tr './-' '___')
}

echo '#include "cli/registry.h"'
for file; do
    describe "$file"
    cat <<END

#include "problems/$problem/$problem.h"
extern const struct ${problem}_variant $symbol;
static int solve_$symbol(const void *input) { return $symbol.solve(input); }
END
done

printf '\nvoid registry_add_all(struct variants *variants)\n{\n'
for file; do
    describe "$file"
    cat <<END
    LIST_PUSH(variants, (struct variant){"$problem", "$name", $symbol.summary ? $symbol.summary : "",
                                         $symbol.needs, $symbol.setup, solve_$symbol});
END
done
echo '}'
