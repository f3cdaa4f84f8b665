import type { Remote } from "comlink";

import { toFault, type Fault } from "./fault.ts";
import { Thread } from "./thread.ts";
import type { Api } from "./worker.ts";

/** A job that holds up a newer one for this long loses its worker. */
const PATIENCE_MS = 2500;

export interface Job {
  /** A long job should stop once `isStale` says that a newer one waits. */
  run(api: Remote<Api>, isStale: () => boolean): Promise<void>;
  fail(fault: Fault): void;
}

/** A worker that does one job at a time, and skips all that wait but the newest. */
export class Engine {
  #thread: Thread | undefined;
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
    if (!this.#thread || this.#thread.isStopped) this.#thread = new Thread();
    const isStale = (): boolean => this.#running !== job || this.#waiting !== undefined;
    void this.#thread
      .run((api) => job.run(api, isStale))
      .catch((thrown: unknown) => isStale() || job.fail(toFault(thrown)))
      .then(() => this.#running === job && this.#next());
  }

  #restart(): void {
    this.#thread?.stop();
    this.#next();
  }
}
