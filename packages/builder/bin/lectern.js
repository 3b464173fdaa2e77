#!/usr/bin/env node
// React reads this when it is imported, and its development build renders nine times slower.
process.env.NODE_ENV = 'production';

await import('../dist/node/cli/main.js');
