import { lazyModule } from '../../primitives/lazyModule.ts';

export const lazyMarkdown = lazyModule(() => import('./AnswerMarkdown.tsx'));
