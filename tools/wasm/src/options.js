// Checks the caller's options, and passes them to the library.
/** @import { Options } from './demi.js' */
/** @import { Arena } from './memory.js' */

const SWITCH = [false, true];
const CLIENT_OPENGL = 1;
const TARGETS = ['vulkan1.0', 'vulkan1.1', 'vulkan1.2', 'vulkan1.3', 'vulkan1.4', 'opengl'];

/**
 * The options that are one setting each, by the names in bridge.c. Values are in the order of demi.h's enumerations.
 * @type {Record<string, unknown[]>}
 */
const SETTINGS = {
    spirv: ['1.0', '1.1', '1.2', '1.3', '1.4', '1.5', '1.6'],
    optimize: ['none', 'speed', 'size'],
    debug: ['none', 'lines', 'full', 'full-with-source'],
    half: ['native', 'widen', 'emulate'],
    halfStorage: ['native', 'packed'],
    halfRounding: ['any', 'nearest', 'zero'],
    halfDenormals: ['any', 'keep', 'flush'],
    mediump: ['relaxed', 'half'],
    mapBindings: SWITCH,
    mapLocations: SWITCH,
    preserveBindings: SWITCH,
    relaxedVulkan: SWITCH,
    invertY: SWITCH,
    omitNames: SWITCH,
    warningsAsErrors: SWITCH,
};

/**
 * @param {string} name
 * @param {unknown} value
 * @param {unknown[]} choices
 */
function indexOfChoice(name, value, choices) {
    const index = choices.indexOf(value);
    if (index < 0)
        throw new TypeError(`${name} must be one of ${choices.join(', ')}`);
    return index;
}

/**
 * @param {number} isAccepted what the library returned
 * @param {string} subject
 */
function check(isAccepted, subject) {
    if (!isAccepted)
        throw new TypeError(`demi does not accept ${subject}`);
}

/**
 * Applies all options but `name` and `include`, which belong to one compilation.
 * @param {Arena} arena
 * @param {number} handle a demi_options
 * @param {Omit<Options, 'name' | 'include'>} options
 */
export function applyOptions(arena, handle, options) {
    const { runtime } = arena;
    const { target = 'vulkan1.0', warnings = {}, defines = {}, preamble = [], entryPoint, ...settings } = options;
    /** @type {(name: string, value: number) => void} */
    const set = (name, value) => check(runtime._bridge_set(handle, arena.text(name, 'an option'), value), name);

    const vulkanMinor = indexOfChoice('target', target, TARGETS);
    if (target === 'opengl')
        set('client', CLIENT_OPENGL);
    else
        set('spirv', runtime._demi_spirv_of_vulkan(vulkanMinor));

    for (const [name, value] of Object.entries(settings)) {
        if (!Object.hasOwn(SETTINGS, name))
            throw new TypeError(`there is no option '${name}'`);
        if (value !== undefined)
            set(name, indexOfChoice(name, value, SETTINGS[name]));
    }

    for (const [name, isEnabled] of Object.entries(warnings)) {
        const address = arena.text(name, "a warning's name");
        check(runtime._demi_options_set_warning(handle, address, isEnabled), `the warning '${name}'`);
    }

    for (const [name, value] of Object.entries(defines)) {
        const body = arena.text(String(value), "a macro's value");
        check(runtime._demi_options_define(handle, arena.text(name, "a macro's name"), body), `the macro '${name}'`);
    }

    if (!Array.isArray(preamble))
        throw new TypeError('preamble must be an array of lines');
    for (const line of preamble)
        check(runtime._demi_options_add_preamble(handle, arena.text(line, 'a line of the preamble')), 'the preamble');

    if (entryPoint !== undefined)
        check(runtime._demi_options_set_entry_point(handle, arena.text(entryPoint, 'entryPoint'), 0), 'entryPoint');
}
