// The entry point for Node, which reads the module from a file.
import { readFile } from 'node:fs/promises';
import { createCompiler } from './compiler.js';

/** @type {typeof import('./demi.js').default} */
const load = async ({ wasm } = {}) => createCompiler(wasm ?? await readFile(new URL('./demi.wasm', import.meta.url)));

export default load;
