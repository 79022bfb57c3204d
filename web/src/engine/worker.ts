import instantiate from "gridproof-engine";
import type { FromWorker, ToWorker } from "./messages";

const encoder = new TextEncoder();
const send = (message: FromWorker): void => self.postMessage(message);

let starting: ReturnType<typeof instantiate> | undefined;

async function respond(request: string, file: string | Uint8Array): Promise<FromWorker> {
  const engine = await starting;
  if (!engine) throw new Error("it was not started");
  const head = encoder.encode(request);
  const body = typeof file === "string" ? encoder.encode(file) : file;
  const address = engine._reserve(head.length + body.length);
  if (address === 0) throw new Error("there is not enough memory for the file");
  engine.HEAPU8.set(head, address);
  engine.HEAPU8.set(body, address + head.length);
  const answer = engine.UTF8ToString(engine._respond(head.length));
  return { answer, heapBytes: engine.HEAPU8.length };
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    starting = instantiate({
      onProgress: (progress) => send({ progress }),
      instantiateWasm: (imports, done) => done(new WebAssembly.Instance(data.module, imports)),
    });
  } else {
    respond(data.request, data.file).then(send, (error: unknown) => send({ crash: String(error) }));
  }
};
