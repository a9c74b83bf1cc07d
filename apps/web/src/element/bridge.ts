import type * as Context from "effect/Context";
import * as Effect from "effect/Effect";
import type { Services } from "../browser/services.ts";

/** Runs an effect, at once as far as it can, and gives a way to interrupt it. */
export type Run = (effect: Effect.Effect<unknown, never, Services>) => () => void;

export function bridgeTo(services: Context.Context<Services>): Run {
  return (effect) => {
    const fiber = Effect.runForkWith(services)(effect);
    // A fault in a fiber would otherwise vanish without a trace.
    fiber.addObserver((exit) => {
      if (exit._tag === "Success") return;
      for (const reason of exit.cause.reasons) if (reason._tag === "Die") reportError(reason.defect);
    });
    return () => fiber.interruptUnsafe();
  };
}
