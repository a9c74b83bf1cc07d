// The package keeps the repository's layout, and every chunk of the program lies in apps/tui/dist.
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..", "..");
export const BUILT_IN_LISTS = join(ROOT, "packages", "core", "data");
export const SITE = join(ROOT, "apps", "web", "dist");
