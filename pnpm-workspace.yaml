packages:
  - apps/*
  - packages/*
  - e2e
  - bench
verifyDepsBeforeRun: install
