packages:
  - .
  - packages/*
  - examples/*

verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - esbuild
