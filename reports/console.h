/* The terminal: results on standard output; progress, warnings and errors on standard error. */
#pragma once

#include "harness/base/notice.h"
#include "harness/base/text.h"

enum style { STYLE_PLAIN, STYLE_GOOD, STYLE_BAD, STYLE_STRONG, STYLE_FAINT };

/* Prints one line on standard output. Whatever it holds is made harmless, so names may go in as they are. */
void console_line(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same, with no newline, and in colour on a terminal unless NO_COLOR is set. */
void console_write(enum style style, const char *format, ...) PRINTF_LIKE(2, 3);
void console_newline(void);

/* Prints bytes exactly: for answers, inputs and JSON. */
void console_data(const GString *text);

/* Prints someone's text, indented: whole, or just a screenful of it. */
enum excerpt { EXCERPT_WHOLE, EXCERPT_START, EXCERPT_ENDS };
void console_block(const char *title, const GString *text, enum excerpt excerpt);

/* Prints a label and a message on standard error, for when standard output is a program's. */
void console_aside(enum style style, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

/* These two do nothing but on a terminal. The first is for after a program, whose last line may lack its end.
 */
void console_end_open_line(void);
void console_clear(void);

/* Shows a notice on standard error. Progress appears only on a terminal. */
void console_notice(enum notice_kind kind, const char *message);

/* Prints an error on standard error, and the input that is to blame unless that is NULL. */
void console_error(const char *message, const GString *input);

/* Returns 0 if everything so far has reached standard output, and otherwise an errno. */
int console_flush(void);
