/* Records the notes of the index while a source is checked. api/index/ turns them into the public index. */
#include "base/index.h"

void index_add(Index *index, IndexNote note)
{
    if (note.kind == NOTE_SYMBOL && note.is_declaration)
        VECTOR_PUSH(index->arena, index->open_declarations, index->notes.count);
    VECTOR_PUSH(index->arena, index->notes, note);
}

void index_close_scopes(Index *index, uint32_t count)
{
    while (index && index->open_declarations.count > count) {
        uint32_t note = index->open_declarations.items[--index->open_declarations.count];
        index->notes.items[note].scope_end = index->reading_at ? *index->reading_at : 0;
    }
}

void index_move_declaration(Index *index, const Name *name, Location at)
{
    if (!index || index->open_declarations.count == 0)
        return;

    IndexNote *note = &index->notes.items[VECTOR_LAST(index->open_declarations)];
    if (note->name == name)
        note->at = at;
}
