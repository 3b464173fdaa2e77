import { PageHeader } from '@lectern/theme';
import { sanitize } from 'storybook/internal/csf';
import { groups } from '../entries/index.ts';
import { Section } from './Section.tsx';
import { Tiles } from './Tiles.tsx';

export function Gallery() {
  return (
    <>
      <PageHeader title="Gallery" lead="Every component, in the mode and brand that the toolbar shows." />
      {Object.entries(groups).map(([group, entries]) => (
        <Section key={group} title={group}>
          <Tiles
            tiles={Object.entries(entries)
              .filter(([, entry]) => !entry.isMechanics)
              .map(([title, { purpose, shape, states }]) => ({
                name: title.split('/').at(-1) ?? title,
                text: purpose.split(/(?<=\.) /)[0] ?? purpose,
                to: `${sanitize(title)}--docs`,
                picture: `${sanitize(title)}--${states[0]}`,
                shape,
              }))}
          />
        </Section>
      ))}
    </>
  );
}
