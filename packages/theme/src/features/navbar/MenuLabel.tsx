import type { NavbarMenuEntry } from '../../model/navbarEntries.ts';
import { offScreen } from '../../primitives/shared.css.ts';
import { useLabels } from '../../provider/context.ts';
import * as styles from './Navbar.css.ts';

export function MenuLabel({ entry: { topic, label, html } }: { entry: NavbarMenuEntry }) {
  const labels = useLabels();
  if (html !== undefined) return <span dangerouslySetInnerHTML={{ __html: html }} />;
  return (
    <span className={topic === 'languages' ? styles.language : undefined}>
      {topic && <span className={offScreen}>{labels[topic]}: </span>}
      {label}
    </span>
  );
}
