import { typeScale, variableName } from '@lectern/theme/design';
import { GuidePage, px, TokenTable } from './GuidePage.tsx';

const heading = { fontWeight: 600, color: 'var(--lectern-color-heading)' };

const roles: Record<keyof typeof typeScale, { use: string; style?: object }> = {
  homeTitle: { use: 'Home page title', style: heading },
  title: { use: 'Page title', style: heading },
  mobileTitle: { use: 'Page title on a phone', style: heading },
  h2: { use: 'Section', style: heading },
  h3: { use: 'Subsection', style: heading },
  h4: { use: 'Minor heading, card title', style: heading },
  lead: { use: 'Lead' },
  body: { use: 'Body' },
  navigation: { use: 'Navigation, buttons' },
  compact: { use: 'Tables, callouts' },
  caption: { use: 'Contents, breadcrumbs, captions' },
  badge: { use: 'Badges', style: heading },
  code: { use: 'Code', style: { fontFamily: 'var(--lectern-font-mono)' } },
};

export function Type() {
  return (
    <GuidePage title="Type">
      <p>
        Text is set in Inter, whose optical sizes give titles a tighter cut, and code in Geist Mono. A site
        replaces them with <code>{variableName('font', 'sans')}</code> and{' '}
        <code>{variableName('font', 'mono')}</code>.
      </p>
      <p>Sizes are shown in px. They are written in rem, so they follow the reader's own text size.</p>
      <TokenTable
        columns={['Use', 'Size / line', 'Sample']}
        tokens={typeScale}
        cells={(name, size) => {
          const { use, style } = roles[name as keyof typeof typeScale];
          return (
            <>
              <td>{use}</td>
              <td className="guide-value">
                {px(size.fontSize)} / {px(size.lineHeight)}
              </td>
              <td className="guide-value" style={{ ...size, ...style }}>
                Deploy in 14 seconds
              </td>
            </>
          );
        }}
      />
    </GuidePage>
  );
}
