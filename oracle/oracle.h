/* The right answers. Each follows its statement step by step, and shares no logic with any variant. */
#pragma once

int baseball_oracle(const void *input); /* a struct game */
int candy_oracle(const void *input);    /* a struct board */
