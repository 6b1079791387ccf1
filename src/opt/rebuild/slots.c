/* What each promoted variable holds at the point that the walk has reached.
 *
 * A change is logged, so that it can be undone when the walk goes back to take another arm, and so that a jump can tell
 * what differs from the start of its construct. Each open construct has an *epoch*, in which a slot is logged only
 * once. */
#include "opt/rebuild/rebuilder.h"

uint32_t slot_new(Rebuilder *r, Node *type, bool is_relaxed)
{
    VECTOR_PUSH(r->scratch, r->slots, (Slot){.type = type, .epoch = r->epoch, .is_relaxed = is_relaxed});
    return r->slots.count - 1;
}

void slot_set(Rebuilder *r, uint32_t index, Node *value)
{
    Slot *slot = &r->slots.items[index];
    if (slot->epoch != r->epoch) {
        VECTOR_PUSH(r->scratch, r->log, (Change){index, slot->epoch, slot->value});
        slot->epoch = r->epoch;
    }
    slot->value = value;
}

Node *slot_value(Rebuilder *r, uint32_t slot)
{
    Node *value = slot_get(r, slot);
    return value ? value : constant_undefined(r->program, r->slots.items[slot].type);
}

Checkpoint slots_checkpoint(Rebuilder *r)
{
    Checkpoint checkpoint = {r->log.count, r->slots.count, r->epoch, ++r->epoch_count};
    r->epoch = checkpoint.epoch;
    return checkpoint;
}

void slots_undo(Rebuilder *r, const Checkpoint *checkpoint)
{
    while (r->log.count > checkpoint->log_length) {
        Change change = r->log.items[--r->log.count];
        r->slots.items[change.slot].value = change.value;
        r->slots.items[change.slot].epoch = change.epoch;
    }
}

void slots_release(Rebuilder *r, const Checkpoint *checkpoint)
{
    r->epoch = checkpoint->outer_epoch;
}
