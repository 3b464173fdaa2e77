packages:
  - packages/*
  - scripts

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

# The root's devDependencies. If its package.json named them, npm would install them all for each git install.
packageExtensions:
  lectern:
    dependencies:
      '@arethetypeswrong/core': 0.18.5
      '@capsizecss/core': ^4.1.3
      '@capsizecss/metrics': ^4.4.0
      '@cfworker/json-schema': ^4.1.8
      '@modelcontextprotocol/client': ^2.6.0
      '@playwright/test': 1.66.1
      '@redocly/cli': 2.83.0
      '@stoplight/prism-cli': 5.14.2
      '@storybook/addon-a11y': 10.6.9
      '@storybook/addon-docs': 10.6.9
      '@storybook/addon-vitest': 10.6.9
      '@storybook/react-vite': 10.6.9
      '@types/culori': ^4.0.1
      '@types/node': ^20.19.43
      '@types/react': 19.3.4
      '@types/react-dom': 19.3.0
      '@vanilla-extract/css': 1.21.3
      '@vanilla-extract/vite-plugin': 5.2.6
      '@vitejs/plugin-react': 6.4.0
      '@vitest/browser-playwright': 4.1.12
      axe-core: 4.14.1
      chromatic: 16.10.1
      culori: ^4.0.2
      dejavu-fonts-ttf: 2.37.3
      dockerfile-utils: ^0.16.3
      fast-check: ^4.11.1
      fflate: ^0.8.2
      lucide-react: ^1.95.0
      oxfmt: 0.83.0
      oxlint: 1.99.0
      parse5: ^7.3.0
      playwright: 1.66.1
      publint: 0.3.25
      puppeteer-core: ^24.43.1
      react: 19.3.1
      react-dom: 19.3.1
      rolldown: 1.5.1
      semver: ^7.7.0
      sharp: ^0.35.6
      storybook: 10.6.9
      swagger-client: 3.39.0
      tinyglobby: 0.2.17
      typescript: 7.1.2
      unpdf: 1.4.0
      vitest: 4.1.12
