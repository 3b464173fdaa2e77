import { formatLabel } from '../../model/index.ts';
import { useEnvironment } from '../../provider/context.ts';
import { useHydrated } from '../../provider/useHydrated.ts';
import { MenuButton } from '../navbar/MenuButton.tsx';
import * as styles from './CopyPage.css.ts';

/** The other things to do with the Markdown at `href`. */
export function PageMenu({ href }: { href: string }) {
  const { site, labels } = useEnvironment();
  const url = useHydrated() ? new URL(href, location.href).href : href;
  const values = {
    url: encodeURIComponent(url),
    prompt: encodeURIComponent(formatLabel(labels.assistantPrompt, { url })),
  };
  const links = [
    { label: labels.viewAsMarkdown, href },
    ...(site.assistants ?? []).map((assistant) => ({
      label: formatLabel(labels.openInAssistant, { name: assistant.label }),
      href: formatLabel(assistant.url, values),
    })),
  ];
  return (
    <MenuButton
      className={styles.menuButton}
      aria-label={labels.copyPageMenu}
      align="end"
      entries={links.map((link) => ({ ...link, kind: 'link', active: false }))}
    />
  );
}
