// The package keeps the repository's layout, and every chunk of the program lies in apps/tui/dist.
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..", "..");
export const BUILT_IN_LISTS = join(ROOT, "packages", "core", "data");
export const SITE = join(ROOT, "apps", "web", "dist");

/** The user's locale for messages or for paper, as a tag such as `de_AT.UTF-8` or `en-US`. */
export function localeFor(category: "LC_MESSAGES" | "LC_PAPER"): string {
  const { env, platform } = process;
  const named = env.LC_ALL || env[category] || env.LANG;
  return named || (platform === "win32" ? new Intl.DateTimeFormat().resolvedOptions().locale : "");
}
