EMBEDDED += harness/inputs/statement/english.txt
