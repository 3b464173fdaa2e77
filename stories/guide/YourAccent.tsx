import { Admonition, Badge, Button, CodeBlock } from '@lectern/theme';
import { accentColors, accentCss, darkColors, lightColors } from '@lectern/theme/design';
import { serverLines } from '../theme/content/samples.ts';
import { Swatch, worstContrast } from './Colour.tsx';
import { GuidePage } from './GuidePage.tsx';

function Preview({ accent }: { accent: string }) {
  let derived;
  try {
    derived = accentColors(accent);
  } catch (error) {
    return <Admonition type="warning">{(error as Error).message}</Admonition>;
  }
  const modes = [
    { mode: 'light', title: 'Light', palette: { ...lightColors, ...derived.light } },
    { mode: 'dark', title: 'Dark', palette: { ...darkColors, ...derived.dark } },
  ];
  return (
    <div className="guide-panels">
      <style>{accentCss(accent)}</style>
      {modes.map(({ mode, title, palette }) => (
        <section key={mode} className="guide-panel" data-theme={mode}>
          <h2 style={{ marginTop: 16 }}>{title}</h2>
          <p>
            <Swatch color={palette.accent} /> · <strong>{worstContrast(palette, 'accent')}</strong>
          </p>
          <p>
            <Button>Create an app</Button> <Badge tone="accent">New</Badge>
          </p>
          <Admonition type="info">
            Certificates <a href="#renewal">renew themselves</a>.
          </Admonition>
          <CodeBlock lines={serverLines.slice(5)} markedLines={[2]} />
        </section>
      ))}
    </div>
  );
}

export function YourAccent({ accent }: { accent: string }) {
  return (
    <GuidePage title="Your accent">
      <p>
        Pick a colour in the Controls panel. The theme keeps its hue, and makes it darker or lighter only as
        far as AA contrast needs.
      </p>
      <Preview accent={accent} />
      <CodeBlock title="lectern.config.ts">{`export default { accent: '${accent}' };`}</CodeBlock>
    </GuidePage>
  );
}
