// What passes between the page and a worker.

export type ToWorker =
  { module: WebAssembly.Module } | { request: string; file: string | Uint8Array };

export type FromWorker =
  { progress: string } | { answer: string; heapBytes: number } | { crash: string };
