// The package's whole interface.

export type Stage =
    | 'vertex' | 'fragment' | 'compute' | 'vert' | 'tesc' | 'tese' | 'geom' | 'frag' | 'comp' | 'task' | 'mesh'
    | 'rgen' | 'rint' | 'rahit' | 'rchit' | 'rmiss' | 'rcall';
export type Target = 'vulkan1.0' | 'vulkan1.1' | 'vulkan1.2' | 'vulkan1.3' | 'vulkan1.4' | 'opengl';
export type SpirvVersion = '1.0' | '1.1' | '1.2' | '1.3' | '1.4' | '1.5' | '1.6';

/** Text, or its bytes in UTF-8. */
export type Source = string | Uint8Array;

export interface IncludedFile {
    /** What messages call the file. `#pragma once` knows it by this name too. */
    name: string;
    source: Source;
}

/** Answers an `#include` in the file `requester`. Returns null or undefined if there is no such file. */
export type Includer = (name: string, requester: string, isAngled: boolean) => Source | IncludedFile | null | undefined;

export interface Options {
    /** What messages call the source. */
    name?: string;
    /** The default is 'vulkan1.0'. */
    target?: Target;
    /** The default is the latest that every device of the target takes. */
    spirv?: SpirvVersion;
    optimize?: 'none' | 'speed' | 'size';
    /** As no flag, `-g`, `-gV` and `-gVS`. */
    debug?: 'none' | 'lines' | 'full' | 'full-with-source';
    half?: 'native' | 'widen' | 'emulate';
    halfStorage?: 'native' | 'packed';
    halfRounding?: 'any' | 'nearest' | 'zero';
    halfDenormals?: 'any' | 'keep' | 'flush';
    mediump?: 'relaxed' | 'half';
    mapBindings?: boolean;
    mapLocations?: boolean;
    preserveBindings?: boolean;
    relaxedVulkan?: boolean;
    invertY?: boolean;
    omitNames?: boolean;
    warningsAsErrors?: boolean;
    /** Turns warnings on or off by name. */
    warnings?: Record<string, boolean>;
    defines?: Record<string, string | number>;
    /** Lines to read just after `#version` and the defines. */
    preamble?: string[];
    /** The name that `main` has in the module. */
    entryPoint?: string;
    include?: Includer;
}

/** A message with no place in a source has no file, line, column, length or range. */
export interface Note {
    severity: 'error' | 'warning' | 'note';
    message: string;
    file?: string;
    /** Lines and columns count from 1, and columns count bytes of UTF-8. */
    line?: number;
    column?: number;
    length?: number;
    range?: [line: number, column: number, endLine: number, endColumn: number];
}

export interface Diagnostic extends Note {
    /** The warning's name, if this is a warning or was made an error from one. */
    warning?: string;
    notes: Note[];
}

/** A SPIR-V capability or extension that the module declares. */
export interface Requirement {
    name: string;
    isExtension: boolean;
    /** The Vulkan feature or extension behind it, if a device may lack it. */
    vulkan: string | null;
}

export interface Report {
    diagnostics: Diagnostic[];
    /** The diagnostics as text for people. */
    log: string;
    /** The names of the included files, each once. */
    dependencies: string[];
}

export type Compilation = Report & { requirements: Requirement[] } & (
    | { ok: true; words: Uint32Array }
    | { ok: false; words: null });

export type Preprocessing = Report & ({ ok: true; text: string } | { ok: false; text: null });

export interface ResultZeroCopy {
    readonly data: Uint32Array;
    free(): void;
}

export interface Demi {
    readonly version: string;

    /** A fault in the shader gives a result that is not `ok`. A wrong argument throws a TypeError. */
    compile(source: Source, stage: Stage, options?: Options): Compilation;
    preprocess(source: Source, stage: Stage, options?: Options): Preprocessing;

    /** As in `@webgpu/glslang`. A fault in the shader throws an Error, whose message has the log. */
    compileGLSL(source: string, stage: Stage, debug?: boolean, spirv?: SpirvVersion): Uint32Array;
    compileGLSLZeroCopy(source: string, stage: Stage, debug?: boolean, spirv?: SpirvVersion): ResultZeroCopy;
}

export interface LoadOptions {
    /** The bytes of demi.wasm, if the package is not to read the file that lies beside it. */
    wasm?: ArrayBuffer | Uint8Array;
}

export default function load(options?: LoadOptions): Promise<Demi>;
