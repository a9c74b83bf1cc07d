export { openLearn } from "../learn/page.ts";
