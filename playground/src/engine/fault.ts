import { transferHandlers, type TransferHandler } from "comlink";
import type { DelvegenError } from "delvegen";

/** An error as plain data. One that is not the core's has no kind. */
export type Fault = Pick<DelvegenError, "message" | "reason" | "keys" | "help" | "location"> &
  Partial<Pick<DelvegenError, "kind">>;

export function toFault(thrown: unknown): Fault {
  const error: Partial<Fault> = thrown instanceof Error ? thrown : {};
  const { message = String(thrown), kind, reason = message, keys = [], help = null, location = null } = error;
  return { message, kind, reason, keys, help, location };
}

/** Comlink keeps only an error's message. Call this on both sides to keep its keys and its place too. */
export function keepFaultsWhole(): void {
  const usual = transferHandlers.get("throw") as TransferHandler<{ value: unknown }, Fault>;
  transferHandlers.set("throw", {
    ...usual,
    serialize: ({ value }: { value: unknown }) => [toFault(value), []],
    deserialize: (fault: Fault) => {
      throw Object.assign(new Error(), fault);
    },
  });
}
