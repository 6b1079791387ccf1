// The types of runtime.js, which Emscripten writes. Pointers and sizes are numbers, and a C bool comes back as 0 or 1.

export interface Runtime {
    /** A new view takes this one's place whenever the memory grows. */
    HEAPU8: Uint8Array;
    addFunction(callback: (...values: number[]) => number | void, signature: string): number;

    _malloc(size: number): number;
    _free(block: number): void;

    _bridge_fill_source(source: number, name: number, text: number, size: number): void;
    _bridge_print(result: number, isJson: boolean, write: number): void;
    _bridge_set(options: number, name: number, value: number): number;
    _bridge_visit_requirements(result: number, visit: number): void;

    _demi_compile(options: number, stage: number, name: number, text: number, size: number): number;
    _demi_options_add_preamble(options: number, line: number): number;
    _demi_options_define(options: number, name: number, value: number): number;
    _demi_options_free(options: number): void;
    _demi_options_new(): number;
    _demi_options_set_dialect(options: number, dialect: number): number;
    _demi_options_set_entry_point(options: number, name: number, sourceName: number): number;
    _demi_options_set_includer(options: number, includer: number, context: number): void;
    _demi_options_set_warning(options: number, name: number, isEnabled: boolean): number;
    _demi_preprocess(options: number, stage: number, name: number, text: number, size: number): number;
    _demi_result_dependency(result: number, index: number): number;
    _demi_result_free(result: number): void;
    _demi_result_status(result: number): number;
    _demi_result_text(result: number, size: number): number;
    _demi_result_words(result: number, count: number): number;
    _demi_spirv_of_vulkan(minor: number): number;
    _demi_stage_named(name: number): number;
    _demi_version(): number;
}

export default function createRuntime(settings: { wasmBinary: ArrayBuffer | Uint8Array }): Promise<Runtime>;
