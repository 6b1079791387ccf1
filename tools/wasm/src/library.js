// Runs one compilation in the module, and copies its result out.
/** @import { Diagnostic, Includer, Options, Report, Requirement, Source } from './demi.js' */
/** @import { Runtime } from './runtime.js' */
import { Arena, readText } from './memory.js';
import { applyOptions } from './options.js';

const STATUS_OK = 0;

/** The values of demi_dialect. */
export const Dialect = { DEMI: 0, GLSLANG: 1 };

/**
 * @typedef {object} Job
 * @property {'_demi_compile' | '_demi_preprocess'} action
 * @property {number} dialect
 * @property {Source} source
 * @property {string} stage
 * @property {Options} options
 */

/**
 * What the library's callbacks work on during one job.
 * @typedef {object} Call
 * @property {Arena} arena
 * @property {Includer | undefined} include
 * @property {number} notFound the address of the reason that a failed #include gives
 * @property {unknown[]} thrown by `include`. An exception must not unwind the library, so it waits here
 * @property {Uint8Array[]} printed
 * @property {Requirement[]} requirements
 */

export class Library {
    #runtime;
    #callbacks;
    #hasCrashed = false;

    /**
     * The last is running. There are several when an includer compiles.
     * @type {Call[]}
     */
    #calls = [];

    /** @param {Runtime} runtime */
    constructor(runtime) {
        this.#runtime = runtime;
        this.#callbacks = {
            include: runtime.addFunction((_, ...request) => this.#include(request), 'iiiiii'),
            write: runtime.addFunction((_, bytes, size) => {
                this.#call.printed.push(runtime.HEAPU8.slice(bytes, bytes + size));
            }, 'viii'),
            requirement: runtime.addFunction((name, isExtension, vulkan) => {
                this.#call.requirements.push({
                    name: readText(runtime, name),
                    isExtension: isExtension !== 0,
                    vulkan: vulkan ? readText(runtime, vulkan) : null,
                });
            }, 'viii'),
        };
    }

    get #call() {
        return this.#calls[this.#calls.length - 1];
    }

    /**
     * Runs a job, and returns its report with what `read` takes from the demi_result.
     * @template {object} T
     * @param {Job} job
     * @param {(result: number, isOk: boolean) => T} read
     * @returns {Report & T}
     */
    run(job, read) {
        if (this.#hasCrashed)
            throw new Error('an earlier compilation crashed this instance of demi; load another');

        const runtime = this.#runtime;
        const arena = new Arena(runtime);
        const { include } = job.options;
        if (include !== undefined && typeof include !== 'function')
            throw new TypeError('include must be a function');

        const handle = runtime._demi_options_new();
        if (!handle)
            throw new RangeError('demi is out of memory');

        let result = 0;
        this.#calls.push({ arena, include, notFound: 0, thrown: [], printed: [], requirements: [] });
        try {
            result = this.#start(job, handle);
            if (this.#call.thrown.length)
                throw this.#call.thrown[0];
            return { ...read(result, runtime._demi_result_status(result) === STATUS_OK), ...this.#report(result) };
        } finally {
            this.#calls.pop();
            if (result)
                runtime._demi_result_free(result);
            runtime._demi_options_free(handle);
            arena.free();
        }
    }

    /** @param {number} result */
    words(result) {
        const runtime = this.#runtime;
        const countAddress = this.#call.arena.allocate(Uint32Array.BYTES_PER_ELEMENT);
        const address = runtime._demi_result_words(result, countAddress);

        const { buffer } = runtime.HEAPU8;
        const [count] = new Uint32Array(buffer, countAddress, 1);
        return new Uint32Array(buffer, address, count).slice();
    }

    /** @param {number} result */
    text(result) {
        const address = this.#runtime._demi_result_text(result, 0);
        return address ? readText(this.#runtime, address) : '';
    }

    /** @param {number} result */
    requirements(result) {
        this.#runtime._bridge_visit_requirements(result, this.#callbacks.requirement);
        return this.#call.requirements;
    }

    /**
     * Returns the job's demi_result.
     * @param {Job} job
     * @param {number} handle new demi_options
     */
    #start(job, handle) {
        const runtime = this.#runtime;
        const { arena } = this.#call;
        const { name, include, ...options } = job.options;

        const stage = runtime._demi_stage_named(arena.text(job.stage, 'the stage'));
        if (stage < 0)
            throw new TypeError(`there is no stage '${job.stage}'`);

        runtime._demi_options_set_dialect(handle, job.dialect);
        applyOptions(arena, handle, options);
        runtime._demi_options_set_includer(handle, this.#callbacks.include, 0);
        this.#call.notFound = arena.text(include ? 'there is no such file' : 'no includer was given', 'a reason');

        const nameAddress = name === undefined ? 0 : arena.text(name, 'name');
        const source = arena.source(job.source);
        try {
            return runtime[job.action](handle, stage, nameAddress, source.address, source.size);
        } catch (error) {
            // The engine stopped the module midway, as when its own stack is full, so the module's state is unknown.
            this.#hasCrashed = true;
            throw error;
        }
    }

    /**
     * A demi_includer.
     * @param {number[]} request its arguments after the context
     */
    #include([nameAddress, isAngled, requester, found]) {
        const runtime = this.#runtime;
        const { arena, include, notFound, thrown } = this.#call;
        try {
            const name = readText(runtime, nameAddress);
            const answer = include?.(name, readText(runtime, requester), isAngled !== 0);
            if (answer === null || answer === undefined)
                return notFound;
            if (answer instanceof Promise)
                throw new TypeError('include must not return a promise');

            const file = typeof answer === 'string' || answer instanceof Uint8Array ? { name, source: answer } : answer;
            const { address, size } = arena.source(file.source);
            runtime._bridge_fill_source(found, arena.text(file.name, "an included file's name"), address, size);
            return 0;
        } catch (error) {
            thrown.push(error);
            return notFound;
        }
    }

    /**
     * @param {number} result
     * @param {boolean} isJson
     */
    #print(result, isJson) {
        this.#runtime._bridge_print(result, isJson, this.#callbacks.write);

        // A piece may end within a character.
        const decoder = new TextDecoder();
        const pieces = this.#call.printed.splice(0).map(bytes => decoder.decode(bytes, { stream: true }));
        return pieces.join('') + decoder.decode();
    }

    /**
     * @param {number} result
     * @returns {Report}
     */
    #report(result) {
        const lines = this.#print(result, true).split('\n').filter(line => line !== '');
        /** @type {Diagnostic[]} */
        const diagnostics = lines.map(line => JSON.parse(line));

        const dependencies = [];
        for (let name; (name = this.#runtime._demi_result_dependency(result, dependencies.length));)
            dependencies.push(readText(this.#runtime, name));

        return { diagnostics, log: this.#print(result, false), dependencies };
    }
}
