// Moves text into and out of the module's memory.
/** @import { Runtime } from './runtime.js' */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @param {Runtime} runtime
 * @param {number} address of text that ends with a zero
 */
export function readText(runtime, address) {
    return decoder.decode(runtime.HEAPU8.subarray(address, runtime.HEAPU8.indexOf(0, address)));
}

/** Blocks of the module's memory that are freed together. */
export class Arena {
    /** @param {Runtime} runtime */
    constructor(runtime) {
        this.runtime = runtime;
        /** @type {number[]} */
        this.blocks = [];
    }

    /** @param {number} size */
    allocate(size) {
        const address = this.runtime._malloc(size);
        if (!address)
            throw new RangeError('demi is out of memory');
        this.blocks.push(address);
        return address;
    }

    /**
     * Copies a source, and puts a zero after it.
     * @param {unknown} source
     */
    source(source) {
        const bytes = typeof source === 'string' ? encoder.encode(source) : source;
        if (!(bytes instanceof Uint8Array))
            throw new TypeError('a source must be a string or a Uint8Array');

        const address = this.allocate(bytes.length + 1);
        this.runtime.HEAPU8.set(bytes, address);
        this.runtime.HEAPU8[address + bytes.length] = 0;
        return { address, size: bytes.length };
    }

    /**
     * Copies a string for C, and returns its address.
     * @param {unknown} text
     * @param {string} role what an error calls it
     */
    text(text, role) {
        if (typeof text !== 'string' || text.includes('\0'))
            throw new TypeError(`${role} must be a string with no null character`);
        return this.source(text).address;
    }

    free() {
        for (const block of this.blocks.splice(0))
            this.runtime._free(block);
    }
}
