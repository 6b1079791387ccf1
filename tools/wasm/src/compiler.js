// The object that loading gives: demi's own methods, and those of @webgpu/glslang.
/** @import { Compilation, Demi, Options, Preprocessing, Source, Stage } from './demi.js' */
import { Dialect, Library } from './library.js';
import { readText } from './memory.js';
import createRuntime from './runtime.js';

/**
 * @param {ArrayBuffer | Uint8Array} wasmBinary
 * @returns {Promise<Demi>}
 */
export async function createCompiler(wasmBinary) {
    const runtime = await createRuntime({ wasmBinary });
    const library = new Library(runtime);

    /** @type {(dialect: number, source: Source, stage: Stage, options: Options) => Compilation} */
    const compile = (dialect, source, stage, options) =>
        library.run({ action: '_demi_compile', dialect, source, stage, options }, (result, ok) => {
            if (!ok)
                return { ok, words: null, requirements: [] };
            return { ok, words: library.words(result), requirements: library.requirements(result) };
        });

    /** @type {(source: Source, stage: Stage, options?: Options) => Preprocessing} */
    const preprocess = (source, stage, options = {}) =>
        library.run({ action: '_demi_preprocess', dialect: Dialect.DEMI, source, stage, options },
            (result, ok) => ok ? { ok, text: library.text(result) } : { ok, text: null });

    /** @type {Demi['compileGLSL']} */
    const compileGLSL = (source, stage, debug = false, spirv = '1.0') => {
        const result = compile(Dialect.GLSLANG, source, stage, { debug: debug ? 'lines' : 'none', spirv });
        if (!result.ok)
            throw new Error(`GLSL compilation failed\n${result.log}`);
        return result.words;
    };

    return {
        version: readText(runtime, runtime._demi_version()),
        compile: (source, stage, options = {}) => compile(Dialect.DEMI, source, stage, options),
        preprocess,
        compileGLSL,
        // A view of the module's memory would be emptied when that grows, so this gives a copy too.
        compileGLSLZeroCopy: (...request) => ({ data: compileGLSL(...request), free() {} }),
    };
}
