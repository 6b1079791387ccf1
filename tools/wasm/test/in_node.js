// Tests the installed package in Node.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import load from 'demi';
import { NESTINGS, runCases } from './cases.js';

/** The module of @webgpu/glslang 0.0.15, which demi's must be smaller than. */
const GLSLANG_BYTES = 943680;

async function testPackage() {
    const demi = await load();
    assert.deepEqual(runCases(demi), []);

    const manifest = JSON.parse(readFileSync('node_modules/demi/package.json', 'utf8'));
    assert.equal(manifest.version, demi.version);

    const wasm = readFileSync(createRequire(import.meta.url).resolve('demi/demi.wasm'));
    assert.equal((await load({ wasm })).version, demi.version);
    assert.ok(wasm.length < GLSLANG_BYTES, `the module has ${wasm.length} bytes`);
    console.log(`The API works in Node ${process.version}. The module has ${wasm.length} bytes.`);
}

/** A compilation that fills the engine's stack must retire its instance, and no other. */
async function testFullStack() {
    const demi = await load();
    const [depth, shader] = NESTINGS[0];
    const source = shader(depth);
    assert.ok(demi.compile(source, 'compute').ok);

    // Fills the stack, and then tries to compile at each level on the way back.
    function descend() {
        try {
            descend();
        } catch {
            demi.compile(source, 'compute');
        }
    }
    assert.throws(descend, /load another/);
    assert.ok((await load()).compile(source, 'compute').ok);
}

await testPackage();
await testFullStack();
