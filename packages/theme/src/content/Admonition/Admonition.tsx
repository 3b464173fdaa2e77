import { clsx } from 'clsx';
import Info from 'lucide-react/icons/info';
import Lightbulb from 'lucide-react/icons/lightbulb';
import OctagonAlert from 'lucide-react/icons/octagon-alert';
import StickyNote from 'lucide-react/icons/sticky-note';
import TriangleAlert from 'lucide-react/icons/triangle-alert';
import type { ReactNode } from 'react';
import { admonitionTypes, type AdmonitionType } from '../../model/index.ts';
import { useLabels } from '../../provider/context.ts';
import { block, flow } from '../flow.css.ts';
import * as styles from './Admonition.css.ts';

const looks = {
  note: { Icon: StickyNote, label: 'admonitionNote' },
  info: { Icon: Info, label: 'admonitionInfo' },
  tip: { Icon: Lightbulb, label: 'admonitionTip' },
  warning: { Icon: TriangleAlert, label: 'admonitionWarning' },
  danger: { Icon: OctagonAlert, label: 'admonitionDanger' },
} as const;

const aliases = new Map<string, AdmonitionType>([
  ['caution', 'warning'],
  ['important', 'info'],
  ['success', 'tip'],
]);

export interface AdmonitionProps {
  /** Sets the colour and the icon. `caution` is a warning, `important` is info and `success` is a tip. Any other word is a note. */
  type?: AdmonitionType | (string & {});
  /** The line beside the icon. By default, the name of the type. */
  title?: ReactNode;
  /** An anchor, so that a link can lead to the callout. */
  id?: string;
  /** One more class name, for your own CSS. */
  className?: string;
  /** The body: a sentence, or any content. */
  children?: ReactNode;
}

/** A callout that stands apart from the text around it. */
export function Admonition({ type = 'note', title, id, className, children }: AdmonitionProps) {
  const labels = useLabels();
  const known = admonitionTypes.find((name) => name === type) ?? aliases.get(type) ?? 'note';
  const { Icon, label } = looks[known];
  return (
    <div role="note" id={id} className={clsx(styles.admonition, block, className)} data-type={known}>
      <div className={styles.title}>
        {/* Under a title of the author's own, only the icon says how serious this is. */}
        <Icon strokeWidth={1.75} {...(title ? { role: 'img', 'aria-label': labels[label] } : {})} />
        <span>{title || labels[label]}</span>
      </div>
      {children != null && <div className={clsx(styles.body, flow)}>{children}</div>}
    </div>
  );
}
