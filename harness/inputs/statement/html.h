/* A saved web page, as the Markdown that says the same. */
#pragma once

#include "harness/base/error.h"
#include "harness/base/text.h"

bool html_is_likely(const GString *text);

/* Formulas come between dollar signs, whether they were TeX, MathML, or rendered by MathJax or KaTeX. */
bool html_to_markdown(GString *text, struct error *error);
