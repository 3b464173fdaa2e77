import bluesky from 'simple-icons/icons/bluesky.svg?raw';
import github from 'simple-icons/icons/github.svg?raw';
import instagram from 'simple-icons/icons/instagram.svg?raw';
import mastodon from 'simple-icons/icons/mastodon.svg?raw';
import stackoverflow from 'simple-icons/icons/stackoverflow.svg?raw';
import threads from 'simple-icons/icons/threads.svg?raw';
import twitch from 'simple-icons/icons/twitch.svg?raw';
import x from 'simple-icons/icons/x.svg?raw';
import youtube from 'simple-icons/icons/youtube.svg?raw';
import type { ComponentProps } from 'react';

type Props = ComponentProps<'svg'>;

const Mark = ({ svg, ...props }: Props & { svg: string }) => (
  <svg viewBox="0 0 24 24" width="1em" height="1em" fill="currentColor" aria-hidden {...props}>
    <path d={/ d="([^"]+)"/.exec(svg)?.[1]} />
  </svg>
);

export const Bluesky = (props: Props) => <Mark svg={bluesky} {...props} />;
export const GitHub = (props: Props) => <Mark svg={github} {...props} />;
export const Instagram = (props: Props) => <Mark svg={instagram} {...props} />;
export const Mastodon = (props: Props) => <Mark svg={mastodon} {...props} />;
export const StackOverflow = (props: Props) => <Mark svg={stackoverflow} {...props} />;
export const Threads = (props: Props) => <Mark svg={threads} {...props} />;
export const Twitch = (props: Props) => <Mark svg={twitch} {...props} />;
export const X = (props: Props) => <Mark svg={x} {...props} />;
export const YouTube = (props: Props) => <Mark svg={youtube} {...props} />;
