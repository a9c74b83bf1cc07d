// About half of what Effect puts into an element compares, prints and traces its own objects, or serves options that no
// element passes. No bundler can see that it is unused, so this takes it out by name, in the elements' own scripts only.
// Effect's version is pinned, and the browser tests run on the result: check these lists when it changes.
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

/** Declarations, and the plainer values that they get. */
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
  // Errors are made from literals, and every promise has its own `catch`.
  assignProperties: "Object.assign",
  UnknownError: "Error",
  defineFunctionLength: "(_, body) => body",
  // With four services, a context can be one map instead of layers.
  addUnsafe: "(context, key, service) => makeUnsafe(new Map(context.mapUnsafe).set(key, service))",
  lookup: "(context, key) => context.mapUnsafe.get(key) ?? notFound",
  makeUnsafe: "(services) => makeFlat(undefined, services)",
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
  const name = id?.name ?? "";
  const value = Object.hasOwn(VALUES, name) && VALUES[name];
  if (value && type.endsWith("Declaration")) return { start, end, text: `const ${name} = ${value};` };
  // The public modules export some of these names again.
  if (value && init && !code.startsWith("internal.", init.start)) return { ...init, text: value };
  if (type === "ExpressionStatement" && isHook(expression?.left)) return { start, end, text: ";" };
  return isHook(node) ? { start, end, text: "(void 0)" } : undefined;
}

function isHook(node: Node | undefined): boolean {
  return node?.type === "MemberExpression" && HOOKS.has(node.property?.name ?? "");
}
