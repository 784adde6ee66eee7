#include "reports/units.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

struct figure figure_count(uint64_t count)
{
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    struct figure figure = {0};
    for (int i = 0, at = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            figure.text[at++] = ',';
        figure.text[at++] = digits[i];
    }
    return figure;
}

/* Rounded to that many significant digits, with no exponent unless the number is absurd. */
static struct figure rounded(double value, int digits, const char *unit)
{
    struct figure figure;
    if (!(value > 1e-9 && value < 1e15)) {
        snprintf(figure.text, sizeof figure.text, "%.3g%s", value, unit);
        return figure;
    }
    const double step = pow(10, floor(log10(value)) - digits + 1);
    value = round(value / step) * step;
    const int places = digits - 1 - (int)floor(log10(value) + 1e-9);
    if (places > 0)
        snprintf(figure.text, sizeof figure.text, "%.*f%s", places, value, unit);
    else
        snprintf(figure.text, sizeof figure.text, "%.30s%s", figure_count((uint64_t)llround(value)).text,
                 unit);
    return figure;
}

struct figure figure_time(double nanoseconds)
{
    static const char *const units[] = {" ns", " µs", " ms", " s"};
    size_t unit = 0;
    for (; nanoseconds >= 999.5 && unit + 1 < COUNT(units); unit++)
        nanoseconds /= 1000;
    return rounded(nanoseconds, 3, units[unit]);
}

struct figure figure_ratio(double ratio)
{
    return rounded(ratio, ratio >= 1 && ratio < 1.1 ? 4 : 3, "×");
}

struct figure figure_growth(double exponent)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "N^%.1f", round(exponent * 10) / 10 + 0.0); /* never -0.0 */
    return figure;
}

struct figure figure_memory(uint64_t bytes)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%.1f MB", (double)bytes / MEBIBYTE);
    return figure;
}

struct figure figure_percent(double percent)
{
    return rounded(percent, 2, "%");
}
