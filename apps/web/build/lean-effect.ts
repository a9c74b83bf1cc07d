// A third of what Effect puts into an element is for comparing, printing and tracing its own objects. It hangs on
// prototypes, where no bundler can see that it is unused, so this takes it out by name. Running, failing, services and
// interruption stay as they are. Effect's version is pinned, and the browser tests run on the result.
import type { Plugin } from "rolldown";
import { type Edit, type Node, rewrite } from "./syntax.ts";

/** Methods that go, as their keys are written. */
const METHODS = new Set([
  "Equal.symbol",
  "Hash.symbol",
  "NodeInspectSymbol",
  "toJSON",
  "toString",
  "annotate",
  "flush",
  "currentSpanLocal",
  "pollUnsafe",
]);

/** Hooks of a fiber that nothing in an element sets. */
const HOOKS = new Set(["supervisor", "runtimeMetrics", "stackFrame", "span", "tracerContext", "_asyncContext"]);

/** Constants, and the plainer values that they get. */
const VALUES: Readonly<Partial<Record<string, string>>> = {
  // These tidy stack traces.
  internalCall: "(body) => body()",
  continuationMarksStack: "true",
  serviceNotFoundError: "(service) => new Error(service.key)",
  // These compare by structure, and then by identity.
  dedupeReasons: "(self, that) => [...new Set([...self, ...that])]",
  opHash: "0",
  // An element runs every fiber with the default scheduler, and with no tracer, logger or options.
  deriveFiberContextCache: "() => undefined",
  makeFiberContextCache: "() => ({ scheduler: Scheduler.getDefaultScheduler(), maxOpsBeforeYield: 2048 })",
  fiberCachedKeys: "new Set()",
  runForkWith: "(context) => (effect) => runFiber(context, effect)",
  setImmediate: "(task) => postTask((channel ??= makeChannel()), task)",
  runFiber: "(context, effect) => { const fiber = new FiberImpl(context); fiber.evaluate(effect); return fiber; }",
  causeAnnotateMap: "(cause) => cause",
};

export const leanEffect: Plugin = {
  name: "lean-effect",
  transform: {
    filter: { id: /node_modules[\\/]effect[\\/]dist[\\/]/ },
    handler: (code) => rewrite(code, (node) => trimmed(node, code)),
  },
};

function trimmed(node: Node, code: string): Edit | undefined {
  const { type, start, end, key, id, init, expression } = node;
  if (/^(Property|MethodDefinition)$/.test(type) && key && METHODS.has(code.slice(key.start, key.end))) {
    return { start, end: code[end] === "," ? end + 1 : end, text: "" };
  }
  const value = type === "VariableDeclarator" ? VALUES[id?.name ?? ""] : undefined;
  // The public modules export some of these names again.
  if (value && init && !code.startsWith("internal.", init.start)) return { ...init, text: value };
  if (type === "ExpressionStatement" && isHook(expression?.left)) return { start, end, text: ";" };
  return isHook(node) ? { start, end, text: "(void 0)" } : undefined;
}

function isHook(node: Node | undefined): boolean {
  return node?.type === "MemberExpression" && HOOKS.has(node.property?.name ?? "");
}
