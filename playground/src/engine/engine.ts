import { wrap, type Remote } from "comlink";

import { keepFaultsWhole, toFault, type Fault } from "./fault.ts";
import type { Api } from "./worker.ts";

/** A job that holds up a newer one for this long loses its worker. */
const PATIENCE_MS = 2500;

export interface Job {
  /** A long job should stop once `isStale` says that a newer one waits. */
  run(api: Remote<Api>, isStale: () => boolean): Promise<void>;
  fail(fault: Fault): void;
}

keepFaultsWhole();

/** A worker that does one job at a time, and skips all that wait but the newest. */
export class Engine {
  #worker: { thread: Worker; api: Remote<Api> } | undefined;
  #running: Job | undefined;
  #waiting: Job | undefined;
  #impatience: ReturnType<typeof setTimeout> | undefined;

  submit(job: Job): void {
    this.#waiting = job;
    if (this.#running) this.#impatience ??= setTimeout(() => this.#restart(), PATIENCE_MS);
    else this.#next();
  }

  /** Makes the running job stale. */
  cancel(): void {
    if (this.#running) this.submit({ run: () => Promise.resolve(), fail: () => undefined });
  }

  #next(): void {
    clearTimeout(this.#impatience);
    const job = this.#waiting;
    [this.#running, this.#waiting, this.#impatience] = [job, undefined, undefined];
    if (!job) return;
    this.#worker ??= this.#start();
    job
      .run(this.#worker.api, () => this.#running !== job || this.#waiting !== undefined)
      .then(
        () => this.#next(),
        (thrown: unknown) => this.#fail(toFault(thrown)),
      );
  }

  #fail(fault: Fault): void {
    if (!this.#waiting) this.#running?.fail(fault);
    // After an error that is not the core's, such as a lack of memory, the worker cannot be trusted.
    if (fault.kind) this.#next();
    else this.#restart();
  }

  #restart(): void {
    this.#worker?.thread.terminate();
    this.#worker = undefined;
    this.#next();
  }

  #start(): { thread: Worker; api: Remote<Api> } {
    const thread = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    thread.addEventListener("error", () => this.#fail(toFault("the generator could not be loaded")));
    return { thread, api: wrap<Api>(thread) };
  }
}
