// The parts of `lectern diff` that this check uses. They are read from source, so that no package has to be built.
import { createJiti } from 'jiti';

const jiti = createJiti(import.meta.url);

export const importFromDiff = (path) => jiti.import(`../../packages/builder/src/plugins/diff/${path}`);
