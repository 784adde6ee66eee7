#include "harness/stress/journal.h"

#include "harness/support/file.h"

#include <unistd.h>

/* An entry is written as it is, and its texts follow. Of those, only the lengths mean anything later. */
#define TEXTS_OF(entry)                                                                                      \
    {                                                                                                        \
        &(entry)->outcome.output, &(entry)->outcome.errors, &(entry)->input, &(entry)->answer                \
    }

bool journal_write(int journal, const struct entry *entry)
{
    const struct text *const texts[] = TEXTS_OF(entry);
    bool ok = descriptor_write(journal, entry, sizeof *entry);
    for (size_t i = 0; i < COUNT(texts) && ok; i++)
        ok = descriptor_write(journal, texts[i]->bytes, texts[i]->length);
    return ok;
}

bool journal_read(int journal, size_t *offset, struct entry *entry)
{
    entry_free(entry);
    struct entry header;
    if (pread(journal, &header, sizeof header, (off_t)*offset) != sizeof header)
        return false;
    *entry = header;
    *offset += sizeof header;
    struct text *const texts[] = TEXTS_OF(entry);
    bool ok = true;
    for (size_t i = 0; i < COUNT(texts); i++) {
        const size_t length = texts[i]->length;
        *texts[i] = (struct text){0};
        descriptor_read_at(journal, *offset, length, texts[i]);
        *offset += length;
        ok &= texts[i]->length == length;
    }
    return ok;
}

void entry_free(struct entry *entry)
{
    outcome_free(&entry->outcome);
    text_free(&entry->input);
    text_free(&entry->answer);
}
