packages:
  - .
  - packages/*
  - packages/react/test/react-18
  - examples/*
  - tools/bench
  - tools/soak
  - test

verifyDepsBeforeRun: install

# An install script that is not listed here is skipped, with a warning.
strictDepBuilds: false
allowBuilds:
  esbuild: true
  rs-module-lexer: false
  sharp: false
  workerd: false
