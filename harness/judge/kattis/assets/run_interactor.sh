#!/bin/sh
# Runs an interactor that follows testlib's convention, and then its checker if it has one, and answers as a
# Kattis output validator does.
here=$(dirname "$0")
input=$1 answer=$2 feedback=$3
trap '' PIPE # a solution that has ended is no fault of the interactor's
: > "$feedback/interactor.out"
"$here/start" "$input" "$feedback/interactor.out" "$answer" 2> "$feedback/judgemessage.txt"
status=$?

# An uncaught exception exits with 1 too. It is the interactor's own fault, unless the solution had fallen silent.
thrown='^(Traceback \(most|Exception in thread|Unhandled Exception|panic: )|^ +at .*:[0-9]'
silence="EOFError|BrokenPipeError|NoSuchElementException|: ''\$|got 0\)\$|: null\$"
if grep -Eq "$thrown" "$feedback/judgemessage.txt" && ! grep -Eq "$silence" "$feedback/judgemessage.txt"; then
    [ $status = 0 ] || status=3
fi

if [ $status = 0 ] && [ -d "$here/checker" ]; then
    "$here/checker/start" "$input" "$feedback/interactor.out" "$answer" > "$feedback/judgemessage.txt" 2>&1
    status=$?
fi
rm -f "$feedback/interactor.out"
case $status in
0) exit 42 ;;
1 | 2 | 4 | 8) exit 43 ;;
*) exit 1 ;;
esac
