import type { Shape } from '../entries/entry.ts';
import { StoryFrame } from '../frame/StoryFrame.tsx';
import { StoryLink } from './StoryLink.tsx';

export interface Tile {
  name: string;
  text: string;
  /** The id of the story or Docs page that it leads to. */
  to: string;
  /** The id of the story in its picture. */
  picture: string;
  shape: Shape;
}

export function Tiles({ tiles }: { tiles: Tile[] }) {
  return (
    <ul className="catalog-tiles">
      {tiles.map(({ name, text, to, picture, shape }) => (
        <li key={to}>
          <StoryFrame
            storyId={picture}
            title={name}
            shape={shape}
            use="thumbnail"
            columnWidth={shape === 'small' ? 320 : 440}
          />
          <StoryLink to={to}>{name}</StoryLink>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
