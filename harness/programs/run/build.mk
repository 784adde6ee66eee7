# What debugger.c gives to gdb. The Makefile includes this.

EMBEDDED += harness/programs/run/own_frame.py
