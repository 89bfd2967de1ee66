packages:
  - packages/*
  - apps/*
  - examples
  - tests

engineStrict: true
updateNotifier: false
# Lets `npm test` and `npm start` be the only command on a fresh clone.
verifyDepsBeforeRun: install

onlyBuiltDependencies:
  - bun
  - deno
  - esbuild
  - workerd
ignoredBuiltDependencies:
  - sharp
