import { Button, PageHeader } from '@lectern/theme';
import { StoryFrame } from '../frame/StoryFrame.tsx';
import { Section } from './Section.tsx';
import { linkTo, StoryLink } from './StoryLink.tsx';
import { Tiles, type Tile } from './Tiles.tsx';

const tile = (name: string, to: string, text: string): Tile => ({
  name,
  to,
  text,
  picture: to,
  shape: 'page',
});

const pages = [
  tile('Home', 'brand-pages--home', 'A title, a first command and cards by task.'),
  tile('Guide', 'brand-pages--guide', 'An article between the sidebar and its contents.'),
  tile('API operation', 'brand-pages--api-operation', 'Fields beside samples of code.'),
  tile('Blog', 'brand-pages--blog', 'Posts with dates, authors and covers.'),
  tile('Search', 'brand-pages--search', 'Results while the reader types.'),
  tile('On a phone', 'theme-features-mobile-menu--docs-menu', 'The sidebar becomes a drawer.'),
];

const guide = {
  Colour: 'guide--colour',
  Type: 'guide--type',
  Spacing: 'guide--spacing',
  Motion: 'guide--motion',
  'How to review a component': 'guide--introduction',
};

export function Welcome() {
  return (
    <>
      <PageHeader
        title="Lectern"
        lead="A theme for documentation sites. Give it your brand, review whole pages, and hand the result to a developer."
      />
      <div className="catalog-actions">
        <Button {...linkTo('brand--editor')}>Open the brand editor</Button>
        <Button {...linkTo('brand--all-pages')} variant="outlined">
          See whole pages
        </Button>
        <Button {...linkTo('gallery--docs')} variant="outlined">
          Browse all components
        </Button>
      </div>
      <StoryFrame storyId="brand-pages--guide" title="A guide page" shape="page" use="picture" />
      <Section
        title="Whole pages"
        note="These are live. Change the mode, the direction or the brand in the toolbar."
      >
        <Tiles tiles={pages} />
      </Section>
      <Section title="Foundations">
        <p className="catalog-more">
          {Object.entries(guide).map(([name, id]) => (
            <StoryLink key={id} to={id}>
              {name}
            </StoryLink>
          ))}
        </p>
      </Section>
    </>
  );
}
