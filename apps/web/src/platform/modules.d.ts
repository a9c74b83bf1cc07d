// What build/plugins.ts lets the source import.
declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.css" {
  const styles: import("lit").CSSResult;
  export default styles;
}
