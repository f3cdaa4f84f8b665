// Nobody frees WebAssembly's memory by hand here, and finalizers do not run inside a synchronous loop. So only the
// newest few native objects are alive. An older one is made again when it is needed, which determinism makes exact.

import { native } from "./error.js";

interface Native {
  free(): void;
}

/** @internal The leases that hold a native object now. */
export class Pool {
  readonly #holders: (Lease<Native> | undefined)[];
  #next = 0;

  constructor(size: number) {
    this.#holders = new Array<undefined>(size).fill(undefined);
  }

  /** Ends the oldest lease to make room for this one. */
  admit(lease: Lease<Native>): void {
    this.#holders[this.#next]?.end();
    this.#holders[this.#next] = lease;
    this.#next = (this.#next + 1) % this.#holders.length;
  }
}

/** @internal A native object that may be freed between any two calls. */
export class Lease<T extends Native> {
  readonly #pool: Pool;
  readonly #make: () => T;
  #object: T | undefined;

  /** Makes the object at once, so that its errors are thrown here. */
  constructor(pool: Pool, make: () => T) {
    this.#pool = pool;
    this.#make = make;
    this.#renew();
  }

  use<R>(call: (object: T) => R): R {
    const object = this.#object ?? this.#renew();
    return native(() => call(object));
  }

  end(): void {
    this.#object?.free();
    this.#object = undefined;
  }

  #renew(): T {
    const object = native(this.#make);
    this.#pool.admit(this);
    this.#object = object;
    return object;
  }
}
