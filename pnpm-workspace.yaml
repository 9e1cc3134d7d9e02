packages:
  - apps/*
  - packages/*
  - e2e
  - bench
verifyDepsBeforeRun: install
# VitePress, which only the tests use, runs without it.
ignoredBuiltDependencies:
  - esbuild
