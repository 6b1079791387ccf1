/* A setting is all that a gate asks about: the client, the version, the stage and the enabled extensions. */
#ifndef DEMI_TESTS_ROWS_SETTING_H
#define DEMI_TESTS_ROWS_SETTING_H

#include "language/tables.h"

typedef enum { PROFILE_CORE, PROFILE_COMPATIBILITY, PROFILE_ES } Profile;

typedef struct {
    Clients client;
    unsigned spirv; /* the minor version */
    unsigned version;
    Profile profile;
    Stage stage;
    bool enables[EXTENSION_COUNT];
} Setting;

/* What one use of a built-in needs. */
typedef struct {
    VECTOR(GateId) gates;
    VECTOR(ExtensionId) extensions; /* these are enabled even if no gate asks for them */
    bool excludes_vulkan;
} Demands;

void demand_gate(Arena *arena, Demands *demands, GateId gate);
void demand_extension(Arena *arena, Demands *demands, ExtensionId extension);

/* Finds a setting in one of `stages` that meets the demands, with few extensions. It is for Vulkan and #version 460 if
 * it can be. False if there is none. */
bool setting_find(const Demands *demands, unsigned stages, Setting *setting);

bool settings_are_equal(const Setting *a, const Setting *b);

/* Whether a shader with the extensions of both would serve what each of them serves. */
bool settings_can_merge(const Setting *a, const Setting *b);
void setting_merge(Setting *into, const Setting *other);

#endif
