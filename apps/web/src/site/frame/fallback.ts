// A sandboxed frame has no origin, so it may load a module only from a host that sends CORS headers, and many static
// hosts do not. This small script is no module. Where the site's module is refused, it loads the frame's code as one
// classic script, which needs no such header.
import { isFrame } from "../address.ts";

/** The build writes it in. */
declare const FRAME_SCRIPT: string;

addEventListener(
  "error",
  ({ target }) => {
    const isModule = target instanceof HTMLScriptElement && target.type === "module";
    if (isModule && isFrame())
      document.head.append(Object.assign(document.createElement("script"), { src: FRAME_SCRIPT }));
  },
  { capture: true },
);
