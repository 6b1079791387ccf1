// The tests of the API, which run alike in Node, in a page and in a worker.
/** @import { Demi, Options } from 'demi' */

const HALF_SHADER = `#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(location = 0) in float light;
layout(location = 0) out float color;
void main() { color = float(float16_t(light) * 0.3hf); }
`;
const INCLUDING = '#version 450\n#include "a.glsl"\nvoid main() { f(); }\n';
const [OP_LINE, OP_CAPABILITY, OP_CONSTANT, FLOAT16] = [8, 17, 43, 9];

/** @type {(actual: unknown, expected: unknown) => void} */
function same(actual, expected) {
    if (JSON.stringify(actual) !== JSON.stringify(expected))
        throw new Error(`expected ${JSON.stringify(expected)}, but got ${JSON.stringify(actual)}`);
}

/** @type {(action: () => unknown, pattern: RegExp) => void} */
function throws(action, pattern) {
    let outcome = 'no exception';
    try {
        action();
    } catch (error) {
        outcome = String(error);
    }
    if (!pattern.test(outcome))
        throw new Error(`expected ${pattern}, but got ${outcome}`);
}

/**
 * The last operand of each instruction that has this opcode.
 * @type {(words: Uint32Array | null, opcode: number) => number[]}
 */
function lastOperands(words, opcode) {
    if (words?.[0] !== 0x07230203)
        throw new Error('there is no module');

    const operands = [];
    for (let at = 5; at < words.length; at += words[at] >>> 16)
        if ((words[at] & 0xFFFF) === opcode)
            operands.push(words[at + (words[at] >>> 16) - 1]);
    return operands;
}

/** @type {(body: string) => string} */
const shaderWith = body => `#version 450
#define F(a) a
layout(binding = 0) buffer B { float x; int i; bool b; };
void main() { ${body} }`;

/**
 * Shaders that nest to a given depth, each with a depth just within its limit.
 * @type {[number, (depth: number) => string][]}
 */
export const NESTINGS = [
    [490, depth => shaderWith(`x = ${'sin('.repeat(depth)}x${')'.repeat(depth)};`)],
    [490, depth => shaderWith(`b = ${'b && ('.repeat(depth)}x++ > 0.0${')'.repeat(depth)};`)],
    [490, depth => shaderWith(`${'for (; b; i++) '.repeat(depth)}x++;`)],
    [1020, depth => shaderWith(`${'if (i++ == 1) x++; else '.repeat(depth)}x--;`)],
    [250, depth => shaderWith(`x = ${'F('.repeat(depth)}x${')'.repeat(depth)};`)],
];

/** @type {Record<string, (demi: Demi) => void>} */
const CASES = {
    'a half shader'(demi) {
        const result = demi.compile(HALF_SHADER, 'fragment');
        same([result.ok, result.diagnostics, result.log], [true, [], '']);
        same(lastOperands(result.words, OP_CONSTANT), [0x34CD]);
        same(result.requirements.find(({ name }) => name === 'Float16')?.vulkan?.includes('shaderFloat16'), true);

        const widened = demi.compile(HALF_SHADER, 'frag', { half: 'widen' });
        same(lastOperands(result.words, OP_CAPABILITY).includes(FLOAT16), true);
        same(lastOperands(widened.words, OP_CAPABILITY).includes(FLOAT16), false);
    },

    'compileGLSL'(demi) {
        const words = demi.compileGLSL(HALF_SHADER, 'fragment', false);
        same([words[1], lastOperands(words, OP_CONSTANT), lastOperands(words, OP_LINE)], [0x10000, [0x34CD], []]);
        same(demi.compileGLSL(HALF_SHADER, 'fragment', false, '1.3')[1], 0x10300);
        same(lastOperands(demi.compileGLSL(HALF_SHADER, 'fragment', true), OP_LINE).length > 0, true);
        throws(() => demi.compileGLSL(shaderWith('y++;'), 'compute', false), /GLSL compilation failed\n.*'y'/);

        const result = demi.compileGLSLZeroCopy(HALF_SHADER, 'fragment', false);
        same(result.data, words);
        result.free();
    },

    'diagnostics'(demi) {
        const { ok, words, diagnostics, log } = demi.compile(shaderWith('y++; // é\n'), 'comp', { name: 'ü.comp' });
        same([ok, words, log.includes('y++; // é')], [false, null, true]);
        same(diagnostics.map(({ severity, file, range }) => [severity, file, range]),
            [['error', 'ü.comp', [4, 15, 4, 16]]]);
    },

    'warnings'(demi) {
        const source = HALF_SHADER.replace('0.3hf', '0.3');
        const warnings = { 'half-promotion': true };
        const result = demi.compile(source, 'fragment', { warnings });
        same([result.ok, result.diagnostics.map(({ warning }) => warning)], [true, ['half-promotion']]);
        same(demi.compile(source, 'fragment', { warnings, warningsAsErrors: true }).ok, false);
        same(demi.compile(source, 'fragment', { warnings: { 'half-promotion': false } }).log, '');
    },

    'plain uniforms'(demi) {
        const source = '#version 450\nuniform float size;\nvoid main() { gl_PointSize = size; }';
        same(demi.compile(source, 'vertex', { mapBindings: true }).ok, false);
        same(demi.compile(source, 'vertex', { mapBindings: true, relaxedVulkan: true }).ok, true);
    },

    'full debug information'(demi) {
        const { requirements } = demi.compile(HALF_SHADER, 'fragment', { debug: 'full' });
        same(requirements.filter(({ isExtension }) => isExtension).map(({ name }) => name),
            ['SPV_KHR_non_semantic_info']);
    },

    'preprocessing'(demi) {
        const options = { defines: { A: 4 }, preamble: ['#define B 5'] };
        same(demi.preprocess('#version 450\nA B', 'vertex', options).text?.includes('4 5'), true);
        same(demi.preprocess('#error no', 'vertex').text, null);
    },

    'includes'(demi) {
        /** @type {unknown[]} */
        const requests = [];
        const result = demi.compile(INCLUDING, 'vertex', {
            name: 'main.vert',
            include(...request) {
                requests.push(request);
                same(demi.compile(HALF_SHADER, 'fragment').ok, true);
                return request[0] === 'a.glsl' ? { name: 'lib/a.glsl', source: '#include <b.glsl>\n' } : 'void f() {}';
            },
        });
        same([result.ok, result.dependencies], [true, ['lib/a.glsl', 'b.glsl']]);
        same(requests, [['a.glsl', 'main.vert', false], ['b.glsl', 'lib/a.glsl', true]]);

        same(demi.compile(INCLUDING, 'vertex').log.includes('no includer was given'), true);
        same(demi.compile(INCLUDING, 'vertex', { include: () => null }).log.includes('there is no such file'), true);
        throws(() => demi.compile(INCLUDING, 'vertex', { include() { throw new Error('offline'); } }), /offline/);
    },

    'wrong arguments'(demi) {
        /** @type {[object, RegExp][]} */
        const wrongOptions = [
            [{ optimise: 'size' }, /TypeError: there is no option 'optimise'/],
            [{ optimize: true }, /TypeError: optimize must be one of none, speed, size/],
            [{ target: 'metal' }, /TypeError: target must be one of/],
            [{ warnings: { nonsense: true } }, /TypeError: .* the warning 'nonsense'/],
            [{ preamble: '#define A' }, /TypeError: preamble must be an array/],
            [{ name: 'a\0b' }, /TypeError: name must be a string/],
            [{ include: {} }, /TypeError: include must be a function/],
            [{ include: async () => '' }, /TypeError: include must not return a promise/],
        ];
        for (const [options, pattern] of wrongOptions)
            throws(() => demi.compile(INCLUDING, 'vertex', /** @type {Options} */ (options)), pattern);

        // @ts-expect-error: the types refuse it too
        throws(() => demi.compile('', 'pixel'), /TypeError: there is no stage 'pixel'/);
        // @ts-expect-error: the types refuse it too
        throws(() => demi.compile(null, 'vertex'), /TypeError: a source must be/);
    },

    'a result outlives the growth of memory'(demi) {
        const { words } = demi.compile(HALF_SHADER, 'fragment');
        same(demi.compile(HALF_SHADER + ' '.repeat(24 << 20), 'fragment').words, words);
        same(lastOperands(words, OP_CONSTANT), [0x34CD]);
    },

    'nesting on both sides of the limits'(demi) {
        for (const [depth, shader] of NESTINGS) {
            same(demi.compile(shader(depth), 'compute', { optimize: 'speed' }).log, '');
            same(demi.compile(shader(depth + 20), 'compute').log.includes('limit'), true);
        }
    },
};

/**
 * Returns a line for each case that fails.
 * @param {Demi} demi
 */
export function runCases(demi) {
    return Object.entries(CASES).flatMap(([name, run]) => {
        try {
            run(demi);
            return [];
        } catch (error) {
            return [`${name}: ${error}`];
        }
    });
}
