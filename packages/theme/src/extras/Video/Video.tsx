import { clsx } from 'clsx';
import { useState, type MouseEvent } from 'react';
import { block } from '../../content/flow.css.ts';
import { formatLabel, withBase } from '../../model/index.ts';
import { useLabels, useSite } from '../../provider/context.ts';
import { embedUrl } from './embedUrl.ts';
import * as styles from './Video.css.ts';

export interface VideoProps {
  /** A video file, a YouTube or Vimeo page, or the address of any other player. */
  src: string;
  /** Says what the video shows. */
  title: string;
  /** A picture to show until it plays. */
  poster?: string;
  /** A WebVTT file with the captions of a video file. */
  captions?: string;
}

const takeFocus = (player: HTMLElement | null) => player?.focus({ preventScroll: true });

/** A video that requests nothing from its host until the reader plays it. Without JavaScript it is a link. */
export function Video({ src, title, poster, captions }: VideoProps) {
  const { base } = useSite();
  const labels = useLabels();
  const [isPlaying, setIsPlaying] = useState(false);
  const player = embedUrl(src);

  function play(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    setIsPlaying(true);
  }

  return (
    <div className={clsx(styles.video, block)}>
      {!isPlaying ? (
        <a
          href={withBase(src, base)}
          className={styles.cover}
          aria-label={formatLabel(labels.playVideo, { title })}
          onClick={play}
        >
          {poster && <img src={withBase(poster, base)} alt="" loading="lazy" />}
          <span className={styles.title}>{title}</span>
        </a>
      ) : player ? (
        // oxlint-disable-next-line react/iframe-missing-sandbox -- players need scripts and their own origin
        <iframe
          ref={takeFocus}
          src={player}
          title={title}
          allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
          // YouTube refuses to play for a page that sends no referrer.
          referrerPolicy="strict-origin-when-cross-origin"
        />
      ) : (
        // oxlint-disable-next-line jsx-a11y/media-has-caption -- only the author can supply them
        <video ref={takeFocus} src={withBase(src, base)} aria-label={title} controls autoPlay playsInline>
          {captions && <track kind="captions" src={withBase(captions, base)} default />}
        </video>
      )}
    </div>
  );
}
