import { defaultTryItLabels } from '../../sandbox/labels.ts';
import { useApiLabels } from '../ApiLabelsProvider.tsx';

/** The English strings load with Swagger UI, not with the page. A site's replacements come from the provider. */
export const useTryItLabels = () => ({ ...defaultTryItLabels, ...useApiLabels() });
