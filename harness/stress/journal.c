#include "harness/stress/journal.h"

#include "harness/support/file.h"

#include <unistd.h>

/* An entry is written as it is, and its texts follow. Of those, only the lengths mean anything later. */
#define TEXTS_OF(entry)                                                                                      \
    {                                                                                                        \
        (entry)->outcome.output, (entry)->outcome.errors, (entry)->input, (entry)->answer                    \
    }

bool journal_write(int journal, const struct entry *entry)
{
    const GString *const texts[] = TEXTS_OF(entry);
    bool ok = descriptor_write(journal, entry, sizeof *entry);
    for (size_t i = 0; i < COUNT(texts) && ok; i++)
        ok = descriptor_write(journal, &texts[i]->len, sizeof texts[i]->len) &&
             descriptor_write(journal, texts[i]->str, texts[i]->len);
    return ok;
}

bool journal_read(int journal, size_t *offset, struct entry *entry)
{
    entry_free(entry);
    struct entry header;
    if (pread(journal, &header, sizeof header, (off_t)*offset) != sizeof header)
        return false;
    *entry = header;
    entry->outcome.output = g_string_new(NULL);
    entry->outcome.errors = g_string_new(NULL);
    entry->input = g_string_new(NULL);
    entry->answer = g_string_new(NULL);
    *offset += sizeof header;
    GString *const texts[] = TEXTS_OF(entry);
    bool ok = true;
    for (size_t i = 0; i < COUNT(texts); i++) {
        size_t length = 0;
        ok &= pread(journal, &length, sizeof length, (off_t)*offset) == sizeof length;
        *offset += sizeof length;
        descriptor_read_at(journal, *offset, length, texts[i]);
        *offset += length;
        ok &= texts[i]->len == length;
    }
    return ok;
}

void entry_free(struct entry *entry)
{
    outcome_free(&entry->outcome);
    text_free(entry->input);
    text_free(entry->answer);
    *entry = (struct entry){0};
}
