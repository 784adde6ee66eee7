#include "harness/problem/variant.h"

variant_solver *variant_prepare(const struct variant *variant)
{
    if (variant->setup)
        variant->setup();
    return variant->solve;
}
