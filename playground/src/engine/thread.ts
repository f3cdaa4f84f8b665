import { wrap, type Remote } from "comlink";

import { keepFaultsWhole, toFault } from "./fault.ts";
import type { Api } from "./worker.ts";

export type Task = (api: Remote<Api>) => Promise<void>;

keepFaultsWhole();

/** One worker. */
export class Thread {
  isStopped = false;
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #api = wrap<Api>(this.#worker);
  /** A call to a worker that has not loaded would wait for ever. */
  readonly #failure = new Promise<never>((_, reject) => {
    this.#worker.addEventListener("error", () => reject(new Error("the generator could not be loaded")));
  });

  /** Does a task. It stops after an error that is not the core's, such as a lack of memory, as it cannot be trusted. */
  async run(task: Task): Promise<void> {
    try {
      await Promise.race([task(this.#api), this.#failure]);
    } catch (thrown) {
      if (!toFault(thrown).kind) this.stop();
      throw thrown;
    }
  }

  stop(): void {
    this.isStopped = true;
    this.#worker.terminate();
  }
}

let idle: Thread | undefined;

/** Does a task in a worker that does nothing else meanwhile, so that no task waits for another or is lost to it. */
export async function runAlone(task: Task): Promise<void> {
  const thread = idle ?? new Thread();
  idle = undefined;
  try {
    await thread.run(task);
  } finally {
    release(thread);
  }
}

function release(thread: Thread): void {
  if (idle || thread.isStopped) thread.stop();
  else idle = thread;
}
