/* Unrolling loops whose number of trips is known.
 *
 * The trips are counted by a simulation, which runs only the loop's test and its continuing part, on constants alone.
 * All that the rest of the body may change counts as unknown. So any form of counter will do, and nothing is emitted
 * until the loop is known to end. */
#include "opt/rebuild/rebuilder.h"

enum { MOST_TRIPS = 1024 };

/* About what a loop's own control flow takes, which unrolling saves. */
enum { LOOP_WORDS = 40 };

typedef enum { GOES_ON, ENDS, IS_UNKNOWN } Outcome;

typedef struct {
    Rebuilder *r;
    const Join *merge;
    Node *unknown; /* stands for any value that is not constant */
} Simulation;

const Node *loop_after_test(const Node *loop)
{
    const Node *first = loop->construct->arms[ARM_BODY].first, *node = first;
    while (node->next && !node_is_construct(node))
        node = node->next;

    int exit = exit_arm(node);
    bool is_test = exit >= 0 && node_jumps_to(node->construct->arms[exit].first, loop->construct->merge);
    return is_test ? node->next : first;
}

static bool uses_unknown_value(const Node *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        const Node *operand = node_has_literal(node, i) ? NULL : node_operand(node, i);
        bool is_from_outside = operand && (operand->flags & NODE_GLOBAL || operand->opcode == SpvOpFunctionParameter);
        if (is_from_outside && !node_is_constant(operand))
            return true;
    }
    return false;
}

bool loop_looks_unrollable(const Node *loop)
{
    if (!(node_literal(loop, 0) & SpvLoopControlUnroll))
        return false;

    unsigned load_count = 0;
    const Node *end = loop_after_test(loop);
    for (const Node *node = loop->construct->arms[ARM_BODY].first; node != end; node = node->next) {
        if (uses_unknown_value(node) && !(node->flags & NODE_DEBUG))
            return false;
        load_count += node->effect == SPIRV_EFFECT_LOAD;
    }
    return load_count <= 1;
}

static Node *simulate_value(const Simulation *simulation, const Node *source)
{
    Rebuilder *r = simulation->r;
    if (source->effect == SPIRV_EFFECT_LOAD && pointer_is_promoted(node_operand(source, 0))) {
        Address address = variable_address(node_operand(source, 0));
        bool is_leaf = !address.index_count && !ir_is_aggregate(address.type);
        return is_leaf ? slot_get(r, address.slot) : NULL;
    }
    if (source->effect < SPIRV_EFFECT_GUARDED || node_is_access_chain(source))
        return NULL;

    Node *draft = rebuild_draft(r, source);
    Node *constant = fold_constants(r->program, draft);
    node_discard(r->program, draft);
    return constant;
}

static void simulate_store(const Simulation *simulation, const Node *store)
{
    Address address = variable_address(node_operand(store, 0));
    if (!address.index_count && !ir_is_aggregate(address.type)) {
        slot_set(simulation->r, address.slot, node_current(node_operand(store, 1)));
        return;
    }

    for (uint32_t i = 0; i < (address.index_count ? 1 : address.type->facts->leaves); i++)
        slot_set(simulation->r, address.slot + i, simulation->unknown);
}

static Outcome simulate_test(const Simulation *simulation, const Node *source)
{
    int exit = exit_arm(source);
    if (exit < 0 || !node_jumps_to(source->construct->arms[exit].first, simulation->merge))
        return IS_UNKNOWN;

    const Node *condition = node_current(node_operand(source, 0));
    if (!node_is_constant(condition))
        return IS_UNKNOWN;
    return (constant_bits(condition, 0) != 0) == (exit == ARM_TRUE) ? ENDS : GOES_ON;
}

static Outcome simulate(const Simulation *simulation, Node *first, const Node *end)
{
    for (Node *node = first; node != end && node->next; node = node->next) {
        rebuild_charge(simulation->r, 1);
        if (node->opcode == SpvOpFunctionCall)
            return IS_UNKNOWN;

        if (node_is_construct(node)) {
            Outcome outcome = simulate_test(simulation, node);
            if (outcome != GOES_ON)
                return outcome;
        } else if (node->effect == SPIRV_EFFECT_STORE && pointer_is_promoted(node_operand(node, 0))) {
            simulate_store(simulation, node);
        } else if (node->type) {
            Node *value = simulate_value(simulation, node);
            node->replacement = value ? value : simulation->unknown;
        }
    }
    return GOES_ON;
}

/* False if the body may run more than `most` times. */
static bool count_trips(Rebuilder *r, const Node *loop, const Writes *body, uint32_t most, uint32_t *trips)
{
    const Arm *arms = loop->construct->arms;
    const Node *after_test = loop_after_test(loop);
    Simulation simulation = {r, loop->construct->merge, memory_unknown(r)};
    Checkpoint checkpoint = slots_checkpoint(r);

    *trips = 0;
    Outcome outcome = simulate(&simulation, arms[ARM_BODY].first, after_test);
    for (; outcome == GOES_ON && *trips < most; ++*trips) {
        rebuild_charge(r, body->slots.count);
        for (uint32_t i = 0; i < body->slots.count; i++)
            slot_set(r, body->slots.items[i], simulation.unknown);

        outcome = simulate(&simulation, arms[ARM_CONTINUING].first, NULL);
        if (outcome == GOES_ON)
            outcome = simulate(&simulation, arms[ARM_BODY].first, after_test);
    }

    slots_undo(r, &checkpoint);
    slots_release(r, &checkpoint);
    return outcome == ENDS;
}

/* Whether a `continue` other than the body's last jump is left (exits.c). */
static bool has_early_continue(const Node *loop, const Writes *body)
{
    const Node *last = *list_last(&loop->construct->arms[ARM_BODY].first);
    return body->continue_count > node_jumps_to(last, loop->construct->arms[ARM_CONTINUING].start);
}

/* A loop of one trip or none is no loop, whatever its hints. */
static uint32_t most_trips(const Program *program, const Node *loop, const Writes *body)
{
    if (!(node_literal(loop, 0) & SpvLoopControlUnroll))
        return 1;

    /* Little is saved where each copy would still hold a loop, or a test for a `break`. Unless the module gets smaller,
     * such a loop is left to the driver, with its hint. */
    bool must_shrink = program->options.goal == OPT_SIZE || body->has_lasting_loop || body->break_count;
    uint32_t words = must_shrink ? body->size + LOOP_WORDS : program->unrolling_budget;
    return MAX(MIN(words / MAX(body->size, 1), MOST_TRIPS), 1);
}

bool loop_should_unroll(Rebuilder *r, const Node *loop, const Writes *body)
{
    /* An early `continue` needs a switch around each trip, and no jump can leave two switches at once. */
    if (has_early_continue(loop, body) && (body->break_count || body->has_switch))
        return false;

    uint32_t trips;
    Program *program = r->program;
    if (!count_trips(r, loop, body, most_trips(program, loop, body), &trips))
        return false;

    if (trips > 1)
        program->unrolling_budget -= MIN(trips * body->size, program->unrolling_budget);
    return true;
}

/* Returns null if the walk may go on to the continuing part. */
static const Node *rebuild_trip(Rebuilder *r, const Construct *loop, bool has_continue)
{
    Join *continuing = loop->arms[ARM_CONTINUING].start;
    if (has_continue) {
        Wrapper *wrapper = wrapper_open(r, continuing);
        return wrapper_close(r, wrapper, rebuild_list(r, loop->arms[ARM_BODY].first));
    }

    const Node *pending = rebuild_list(r, loop->arms[ARM_BODY].first);
    return pending && node_jumps_to(pending, continuing) ? NULL : pending;
}

/* The real walk knows at least what the simulation did, so its tests fold as they did there, and it ends. */
const Node *rebuild_unrolled(Rebuilder *r, const Node *loop, const Writes *body)
{
    const Construct *construct = loop->construct;
    bool has_continue = has_early_continue(loop, body);
    Wrapper *wrapper = wrapper_open(r, construct->merge);
    const Node *pending;

    do {
        rebuild_charge(r, 1);
        pending = rebuild_trip(r, construct, has_continue);
        if (!pending && r->tail)
            pending = rebuild_list(r, construct->arms[ARM_CONTINUING].first);
    } while (pending && node_jumps_to(pending, construct->arms[ARM_BODY].start));

    return wrapper_close(r, wrapper, pending);
}
