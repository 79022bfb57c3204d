// What tools/bundle.js supplies.

declare const WORKER_SOURCE: string;
declare const EXAMPLES: readonly { name: string; text: string }[];

/** engine/exports.cpp, through Emscripten. */
declare module "gridproof-engine" {
  interface Exports {
    HEAPU8: Uint8Array;
    UTF8ToString(address: number): string;
    _reserve(bytes: number): number;
    _respond(requestBytes: number): number;
  }
  export default function instantiate(hooks: {
    onProgress(json: string): void;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Exports>;
}
