// A sandboxed frame has no origin. It may load a module only from a host that sends CORS headers, which many static
// hosts do not, and in Safari the page's policy of "own origin only" lets it load nothing at all. So this small
// script stands before that policy, and loads the frame's code as one classic script, which needs no header.
import { isFrame, isSandboxed } from "../address.ts";

/** The build writes it in. */
declare const FRAME_SCRIPT: string;

if (isFrame() && isSandboxed()) {
  document.head.append(Object.assign(document.createElement("script"), { src: FRAME_SCRIPT }));
}
