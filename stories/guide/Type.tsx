import { Badge, Breadcrumbs, Button, CodeBlock, Hero, PageHeader, Prose, Table } from '@lectern/theme';
import { typeScale, variableName } from '@lectern/theme/design';
import { useLayoutEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { GuidePage, px, TokenTable } from './GuidePage.tsx';

interface Role {
  use: string;
  /** A real element in this role, and the selector of its text. Its weight and tracking are read from it. */
  model: [ReactNode, string];
}

const title: Role['model'] = [<PageHeader key="title" title="A" lead="A" />, 'h1'];
const tag = (Tag: 'h2' | 'h3' | 'h4' | 'p'): Role['model'] => [<Tag key={Tag}>A</Tag>, Tag];

const roles: Record<keyof typeof typeScale, Role> = {
  homeTitle: { use: 'Home page title', model: [<Hero key="hero" title="A" />, 'h1'] },
  title: { use: 'Page title', model: title },
  mobileTitle: { use: 'Page title on a phone', model: title },
  h2: { use: 'Section', model: tag('h2') },
  h3: { use: 'Subsection', model: tag('h3') },
  h4: { use: 'Minor heading, card title', model: tag('h4') },
  lead: { use: 'Lead', model: [title[0], 'p'] },
  body: { use: 'Body', model: tag('p') },
  navigation: { use: 'Navbar, buttons', model: [<Button key="button">A</Button>, 'button'] },
  compact: { use: 'Tables, callouts', model: [<Table key="table" />, 'table'] },
  caption: {
    use: 'Contents, breadcrumbs, captions',
    model: [<Breadcrumbs key="trail" items={[{ label: 'A' }]} />, 'a'],
  },
  badge: { use: 'Badges', model: [<Badge key="badge">A</Badge>, 'span'] },
  code: { use: 'Code', model: [<CodeBlock key="code">A</CodeBlock>, 'code'] },
};

const weights = {
  400: ['Regular', 'Body text, the sidebar, code'],
  500: ['Medium', 'The navbar, buttons, tabs'],
  600: ['Semibold', 'Headings, bold text, badges'],
};

function RoleCells({ name }: { name: keyof typeof typeScale }) {
  const { use, model } = roles[name];
  const holder = useRef<HTMLDivElement>(null);
  const [face, setFace] = useState<CSSProperties>({});
  // After every render, since the toolbar may have changed the brand's fonts.
  // oxlint-disable-next-line react/exhaustive-deps -- it sets nothing once the values agree
  useLayoutEffect(() => {
    const element = holder.current?.querySelector(model[1]);
    if (!element) return;
    const { fontFamily, fontWeight, fontSize, letterSpacing } = getComputedStyle(element);
    const tracking = Math.round((1000 * (parseFloat(letterSpacing) || 0)) / parseFloat(fontSize)) / 1000;
    const next = { fontFamily, fontWeight, letterSpacing: tracking ? `${tracking}em` : '0' };
    setFace((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
  });
  const size = typeScale[name];
  return (
    <>
      <td>
        {use}
        <div ref={holder} hidden>
          <Prose>{model[0]}</Prose>
        </div>
      </td>
      <td className="guide-value">
        {px(size.fontSize)} / {px(size.lineHeight)}
      </td>
      <td>{face.fontWeight}</td>
      <td className="guide-value">{face.letterSpacing}</td>
      <td className="guide-value guide-sample" style={{ ...size, ...face }}>
        Deploy in 14 seconds
      </td>
    </>
  );
}

export function Type() {
  return (
    <GuidePage title="Type">
      <p>
        By default, text is set in Inter, whose optical sizes give titles a tighter cut, and code in Geist
        Mono. A brand replaces them with <code>{variableName('font', 'sans')}</code> and{' '}
        <code>{variableName('font', 'mono')}</code>.
      </p>
      <p>Sizes are shown in px. They are written in rem, so they follow the reader's own text size.</p>
      <TokenTable
        columns={['Use', 'Size / line', 'Weight', 'Tracking', 'Sample']}
        tokens={typeScale}
        cells={(name) => <RoleCells name={name as keyof typeof typeScale} />}
      />
      <h2>Weights</h2>
      <p>A font of your own needs these three weights, or one variable file.</p>
      <TokenTable
        columns={['Weight', 'Use', 'Sample']}
        tokens={weights}
        cells={(fontWeight, [name, use]) => (
          <>
            <td className="guide-value">
              {fontWeight} {name}
            </td>
            <td>{use}</td>
            <td className="guide-value guide-sample" style={{ ...typeScale.h2, fontWeight }}>
              Deploy in 14 seconds
            </td>
          </>
        )}
      />
    </GuidePage>
  );
}
