import type { ComponentType } from 'react';
import type { Quotation, SearchEngine, SearchRequest, SearchVersions } from '../model/index.ts';

/** The state of the open dialog. It is kept outside the dialog, so text that is typed while its code loads is not lost. */
export interface SearchSession {
  mode: 'search' | 'ask';
  /** What is in the field. */
  text: string;
  /** Enter was pressed before there was anything to act on. */
  submitted?: boolean;
}

export interface SearchModalProps {
  session: SearchSession;
  versions?: SearchVersions;
  onChange: (change: Partial<SearchSession>) => void;
  onClose: () => void;
}

/** What the theme searches with. */
export interface SearchProvider extends SearchEngine {
  /** Answers a question on a site with no model. Without it, the best `passages` are quoted, however well they match. */
  quote?(request: Omit<SearchRequest, 'limit'>): Promise<Quotation>;
  /** Shown in place of the theme's own search panel. */
  Modal?: ComponentType<SearchModalProps>;
  /** Set when `Modal` has an Ask AI mode of its own. */
  modalAnswersQuestions?: boolean;
}
