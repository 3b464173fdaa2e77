packages:
  - packages/*

verifyDepsBeforeRun: install
updateNotifier: false

# For stories and tests. The root package cannot name these itself: npm reads it when installing from a git URL.
publicHoistPattern:
  - '@lectern/*'

# None of these needs its install script, and pnpm refuses to install until each is decided.
allowBuilds:
  '@scarf/scarf': false
  '@tree-sitter-grammars/tree-sitter-yaml': false
  core-js-pure: false
  esbuild: false
  tree-sitter: false
  tree-sitter-json: false

# Later releases of Prism's parts need Node 24.
overrides:
  '@stoplight/prism-core': 5.8.0
  '@stoplight/prism-http-server': 5.12.2
