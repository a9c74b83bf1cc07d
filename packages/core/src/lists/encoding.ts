export { decodeText } from "./decoding.ts";
