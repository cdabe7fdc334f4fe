packages:
  - .
  - packages/*
  - packages/react/test/react-18
  - examples/*
  - bench
  - test

verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - msgpackr-extract
