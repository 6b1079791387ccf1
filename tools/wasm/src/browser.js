// The entry point for pages and workers, which fetches the module.
import { createCompiler } from './compiler.js';

async function fetchModule() {
    const url = new URL('./demi.wasm', import.meta.url);
    const response = await fetch(url);
    if (!response.ok)
        throw new Error(`cannot load ${url}: status ${response.status}`);
    return response.arrayBuffer();
}

/** @type {typeof import('./demi.js').default} */
const load = async ({ wasm } = {}) => createCompiler(wasm ?? await fetchModule());

export default load;
