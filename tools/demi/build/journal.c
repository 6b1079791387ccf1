/* Writing and reading a journal's entries. */
#include "demi/build/journal.h"

enum {
    NUMBER_BYTES = 8,
    DIGEST_BYTES = 2 * NUMBER_BYTES,
    FRAME_BYTES = 2 * NUMBER_BYTES,                     /* an entry's size and checksum */
    RECORD_START_BYTES = 4 * DIGEST_BYTES,              /* all before the products */
    FILE_STATE_BYTES = DIGEST_BYTES + 2 * NUMBER_BYTES, /* all of a product but its path */
};

static uint64_t checksum_of(const unsigned char *bytes, size_t size)
{
    return digest_of(bytes, size).low;
}

/* Writing */

static void add_number(Text *journal, uint64_t number)
{
    unsigned char bytes[NUMBER_BYTES];
    store_little_endian(bytes, number);
    text_add_bytes(journal, (const char *)bytes, sizeof bytes);
}

static void add_digest(Text *journal, Digest digest)
{
    add_number(journal, digest.low);
    add_number(journal, digest.high);
}

/* Leaves the size and the checksum for close_entry to fill in, and returns where the entry starts. */
static size_t open_entry(Text *journal, EntryKind kind)
{
    size_t start = journal->bytes.count;
    add_number(journal, 0);
    add_number(journal, 0);
    text_add_character(journal, (char)kind);
    return start;
}

static void close_entry(Text *journal, size_t start)
{
    unsigned char *frame = (unsigned char *)journal->bytes.items + start;
    size_t size = journal->bytes.count - start - FRAME_BYTES;
    store_little_endian(frame, size);
    store_little_endian(frame + NUMBER_BYTES, checksum_of(frame + FRAME_BYTES, size));
}

void journal_add_probes(Text *journal, const Probes *probes)
{
    size_t start = open_entry(journal, ENTRY_PROBES);
    text_add_bytes(journal, probes->text, probes->size);
    close_entry(journal, start);
}

void journal_add_record(Text *journal, const Record *record)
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
        text_add_bytes(journal, product->path, strlen(product->path) + 1);
    }
    close_entry(journal, start);
}

/* Reading */

static size_t bytes_left(const Cursor *cursor)
{
    return (size_t)(cursor->end - cursor->next);
}

/* The caller has checked that enough bytes are left, here and for take_digest. */
static uint64_t take_number(Cursor *cursor)
{
    uint64_t number = load_little_endian(cursor->next);
    cursor->next += NUMBER_BYTES;
    return number;
}

static Digest take_digest(Cursor *cursor)
{
    uint64_t low = take_number(cursor);
    uint64_t high = take_number(cursor);
    return (Digest){low, high};
}

/* Null if the string is empty or has no end. */
static const char *take_string(Cursor *cursor)
{
    const unsigned char *start = cursor->next;
    const unsigned char *zero = memchr(start, '\0', bytes_left(cursor));
    if (!zero || zero == start)
        return NULL;

    cursor->next = zero + 1;
    return (const char *)start;
}

bool journal_read_heading(Cursor *journal)
{
    size_t size = strlen(JOURNAL_HEADING);
    if (bytes_left(journal) < size || memcmp(journal->next, JOURNAL_HEADING, size) != 0)
        return false;

    journal->next += size;
    return true;
}

bool journal_read_entry(Cursor *journal, EntryKind *kind, Cursor *body)
{
    if (bytes_left(journal) < FRAME_BYTES)
        return false;

    uint64_t size = take_number(journal);
    uint64_t checksum = take_number(journal);
    if (size == 0 || size > bytes_left(journal))
        return false;
    if (checksum_of(journal->next, (size_t)size) != checksum)
        return false;

    *kind = (EntryKind)*journal->next;
    *body = (Cursor){journal->next + 1, journal->next + size};
    journal->next = body->end;
    return *kind == ENTRY_PROBES || *kind == ENTRY_RECORD;
}

bool journal_read_probes(Cursor body, Probes *probes)
{
    size_t size = bytes_left(&body);
    *probes = (Probes){.digest = digest_of(body.next, size), .text = (const char *)body.next, .size = size};

    while (bytes_left(&body) > 0)
        if (!take_string(&body))
            return false;
    return true;
}

static bool read_product(Cursor *body, Product *product)
{
    if (bytes_left(body) < FILE_STATE_BYTES)
        return false;

    product->state.digest = take_digest(body);
    product->state.size = take_number(body);
    product->state.stamp = take_number(body);
    product->path = take_string(body);
    return product->path != NULL;
}

bool journal_read_record(Cursor body, Record *record, Arena *arena)
{
    *record = (Record){0};
    if (bytes_left(&body) < RECORD_START_BYTES)
        return false;

    record->name = take_digest(&body);
    record->recipe = take_digest(&body);
    record->probes = take_digest(&body);
    record->inputs = take_digest(&body);

    while (bytes_left(&body) > 0) {
        Product product;
        if (!read_product(&body, &product))
            return false;
        VECTOR_PUSH(arena, record->products, product);
    }
    return record->products.count > 0;
}
