EMBEDDED += harness/inputs/statement/english.txt
LIBRARIES += gumbo
