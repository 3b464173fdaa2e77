import { defaultTryItLabels } from '../../sandbox/labels.ts';
import { useApiLabels } from '../ApiLabelsProvider.tsx';

/** The provider passes a site's replacements on, so pages need not carry these strings until they are used. */
export const useTryItLabels = () => ({ ...defaultTryItLabels, ...useApiLabels() });
