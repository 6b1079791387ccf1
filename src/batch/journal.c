#include "batch/journal.h"

enum { NUMBER_BYTES = 8, FRAME_BYTES = 2 * NUMBER_BYTES };

static void add_number(String *journal, uint64_t number)
{
    unsigned char bytes[NUMBER_BYTES];
    store_little_endian(bytes, number);
    string_add_bytes(journal, bytes, sizeof bytes);
}

static void add_digest(String *journal, Digest digest)
{
    add_number(journal, digest.low);
    add_number(journal, digest.high);
}

static size_t open_entry(String *journal, EntryKind kind)
{
    size_t start = journal->size;
    string_add_bytes(journal, (char[FRAME_BYTES + 1]){[FRAME_BYTES] = (char)kind}, FRAME_BYTES + 1);
    return start;
}

static void close_entry(String *journal, size_t start)
{
    unsigned char *frame = (unsigned char *)journal->bytes + start;
    size_t size = journal->size - start - FRAME_BYTES;
    store_little_endian(frame, size);
    store_little_endian(frame + NUMBER_BYTES, digest_of(frame + FRAME_BYTES, size).low);
}

void journal_add_probes(String *journal, const Probes *probes)
{
    size_t start = open_entry(journal, ENTRY_PROBES);
    string_add_bytes(journal, probes->text, probes->size);
    close_entry(journal, start);
}

void journal_add_record(String *journal, const Record *record)
{
    size_t start = open_entry(journal, ENTRY_RECORD);
    add_digest(journal, record->name);
    add_digest(journal, record->recipe);
    add_digest(journal, record->probes);
    add_digest(journal, record->inputs);
    for (size_t i = 0; i < record->products.count; i++) {
        const Product *product = &record->products.items[i];
        add_digest(journal, product->state.digest);
        add_number(journal, product->state.size);
        add_number(journal, product->state.stamp);
        string_add_bytes(journal, product->path, strlen(product->path) + 1);
    }
    close_entry(journal, start);
}

static size_t left(const Cursor *cursor)
{
    return (size_t)(cursor->end - cursor->next);
}

static bool read_number(Cursor *cursor, uint64_t *number)
{
    if (left(cursor) < NUMBER_BYTES)
        return false;
    *number = little_endian(cursor->next);
    cursor->next += NUMBER_BYTES;
    return true;
}

static bool read_digest(Cursor *cursor, Digest *digest)
{
    return read_number(cursor, &digest->low) && read_number(cursor, &digest->high);
}

static bool read_text(Cursor *cursor, const char **text)
{
    const unsigned char *zero = memchr(cursor->next, '\0', left(cursor));
    *text = (const char *)cursor->next;
    cursor->next = zero ? zero + 1 : cursor->end;
    return zero && **text;
}

bool journal_read_heading(Cursor *journal)
{
    size_t size = strlen(JOURNAL_HEADING);
    if (left(journal) < size || memcmp(journal->next, JOURNAL_HEADING, size) != 0)
        return false;
    journal->next += size;
    return true;
}

bool journal_read_entry(Cursor *journal, EntryKind *kind, Cursor *body)
{
    uint64_t size, checksum;
    if (!read_number(journal, &size) || !read_number(journal, &checksum) || size == 0 || size > left(journal) ||
        digest_of(journal->next, (size_t)size).low != checksum)
        return false;
    *kind = (EntryKind)*journal->next;
    *body = (Cursor){journal->next + 1, journal->next + size};
    journal->next = body->end;
    return *kind == ENTRY_PROBES || *kind == ENTRY_RECORD;
}

bool journal_read_probes(Cursor body, Probes *probes)
{
    *probes = (Probes){digest_of(body.next, left(&body)), (const char *)body.next, left(&body)};
    for (const char *probe; left(&body);)
        if (!read_text(&body, &probe))
            return false;
    return true;
}

bool journal_read_record(Cursor body, Record *record, Pool *pool)
{
    *record = (Record){0};
    if (!read_digest(&body, &record->name) || !read_digest(&body, &record->recipe) ||
        !read_digest(&body, &record->probes) || !read_digest(&body, &record->inputs))
        return false;
    do {
        Product product;
        if (!read_digest(&body, &product.state.digest) || !read_number(&body, &product.state.size) ||
            !read_number(&body, &product.state.stamp) || !read_text(&body, &product.path))
            return false;
        LIST_ADD(pool, record->products, product);
    } while (left(&body));
    return true;
}
