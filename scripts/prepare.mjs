// Builds the root package when npm installs it from a git URL, or packs it.
import { pnpm } from './packages.mjs';

// `prepare` also follows every install of the workspace itself, when this is not set.
if (process.env.npm_package_resolved) pnpm('run task:assemble');
