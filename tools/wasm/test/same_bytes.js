// same_bytes.js DEMI PROJECT: for each of the project's shaders, the package gives the bytes that the native program
// DEMI gives, or both refuse it.
/** @import { Includer, Options, Stage } from 'demi' */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import load from 'demi';

const [program, project] = process.argv.slice(2);
const SHADER = /\.(vert|tesc|tese|geom|frag|comp|task|mesh|rgen|rint|rahit|rchit|rmiss|rcall)$/;

/** @typedef {[flags: string[], options: Options]} Mode */

/**
 * Every shader is compiled in each of these ways.
 * @type {Mode[]}
 */
const MODES = [
    [['--target-env', 'vulkan1.3'], { target: 'vulkan1.3' }],
    [['--target-env', 'vulkan1.3', '-O'], { target: 'vulkan1.3', optimize: 'speed' }],
];

/**
 * The examples and the half shaders are compiled in these ways too, which shows that each option means its flag.
 * @type {Mode[]}
 */
const OPTION_MODES = [
    [['-V', '-Os', '-fpreserve-bindings', '-g0'], { optimize: 'size', preserveBindings: true, omitNames: true }],
    [['-G', '--amb', '--aml'], { target: 'opengl', mapBindings: true, mapLocations: true }],
    [['-V', '--half=emulate', '--half-storage=packed'], { half: 'emulate', halfStorage: 'packed' }],
    [['-V', '--half-rounding=zero', '--half-denormals=keep', '--mediump=half', '--invert-y', '-e', 'start',
        '--source-entrypoint', 'main'],
    { halfRounding: 'zero', halfDenormals: 'keep', mediump: 'half', invertY: true, entryPoint: 'start' }],
];

/** @type {Includer} */
function include(name, requester, isAngled) {
    const path = resolve(dirname(requester), name);
    return !isAngled && existsSync(path) ? { name: path, source: readFileSync(path) } : null;
}

/** @type {(folder: string) => string[]} */
const shadersIn = folder => readdirSync(folder).filter(name => SHADER.test(name)).map(name => join(folder, name));

const demi = await load();
const counts = { same: 0, refused: 0, different: 0 };

/** @type {(path: string, mode: Mode) => void} */
function compare(path, [flags, options]) {
    const source = readFileSync(path);
    const stage = /** @type {Stage} */ (extname(path).slice(1));
    const claims = [...source.toString().matchAll(/\/\/ extension: (\w+)/g)];
    const preamble = claims.map(([, name]) => `#extension ${name} : enable`);

    const native = spawnSync(program, [...flags, ...preamble.map(line => `-P${line}`), path, '-o', '-']);
    assert.ok([0, 2, 3].includes(native.status ?? -1), `${path}: ${native.error ?? native.stderr}`);
    const { words } = demi.compile(source, stage, { ...options, name: path, preamble, include });

    if (native.status !== 0 && !words) {
        counts.refused++;
    } else if (words && native.stdout.equals(new Uint8Array(words.buffer))) {
        counts.same++;
    } else {
        counts.different++;
        console.error(`${path} differs with ${flags.join(' ')}`);
    }
}

/** @type {(paths: string[], modes: Mode[]) => void} */
const compareAll = (paths, modes) => paths.forEach(path => modes.forEach(mode => compare(path, mode)));

const tests = join(project, 'tests/shaders');
const examples = shadersIn(join(project, 'examples'));
const folders = readdirSync(tests, { withFileTypes: true }).filter(entry => entry.isDirectory());
compareAll([...examples, ...folders.flatMap(({ name }) => shadersIn(join(tests, name)))], MODES);
compareAll([...examples, ...shadersIn(join(tests, 'half'))], OPTION_MODES);

console.log(`${counts.same} modules are the same, ${counts.different} differ, and both refuse ${counts.refused} jobs.`);
assert.equal(counts.different, 0);
assert.ok(counts.same > counts.refused, 'most jobs must give a module');
