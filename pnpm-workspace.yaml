packages:
  - packages/*
  - apps/*
  - dev

catalog:
  effect: 4.2.1
  fast-check: 4.11.1
  playwright-core: 1.66.1

# Their binaries arrive as optional packages, so no install script has to run.
ignoredBuiltDependencies:
  - core-js
  - esbuild
  - rs-module-lexer

# jsPDF's optional HTML and SVG renderers are never called.
ignoredOptionalDependencies:
  - canvg
  - core-js
  - dompurify
  - html2canvas
