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
  - esbuild
  - rs-module-lexer
