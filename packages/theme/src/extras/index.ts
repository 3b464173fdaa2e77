// Parts that few pages use. They are apart from the main entry, so that only those pages load them.
import './CodeMarks/CodeMarks.css.ts';

export { Accordion, type AccordionProps } from './Accordion/Accordion.tsx';
export { CodeFold } from './CodeFold/CodeFold.tsx';
export { Feedback, type FeedbackProps } from './Feedback/Feedback.tsx';
export { Figure, type FigureProps } from './Figure/Figure.tsx';
export { FileTree, type FileTreeProps } from './FileTree/FileTree.tsx';
export { FileTreeItem, type FileTreeItemProps } from './FileTree/FileTreeItem.tsx';
export { Kbd, type KbdProps } from './Kbd/Kbd.tsx';
export { Term, type TermProps } from './Term/Term.tsx';
export { Video, type VideoProps } from './Video/Video.tsx';
export { Zoom, type ZoomProps } from './Zoom/Zoom.tsx';
