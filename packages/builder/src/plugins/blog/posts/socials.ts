import type { PageLink } from '@lectern/theme/model';

/** Each service's name, and what comes before a handle in the URL of a profile. */
const SERVICES = new Map(
  Object.entries({
    bluesky: ['Bluesky', 'https://bsky.app/profile/'],
    github: ['GitHub', 'https://github.com/'],
    instagram: ['Instagram', 'https://www.instagram.com/'],
    linkedin: ['LinkedIn', 'https://www.linkedin.com/in/'],
    mastodon: ['Mastodon', 'https://mastodon.social/@'],
    stackoverflow: ['Stack Overflow', 'https://stackoverflow.com/users/'],
    threads: ['Threads', 'https://www.threads.net/@'],
    twitch: ['Twitch', 'https://twitch.tv/'],
    twitter: ['Twitter', 'https://twitter.com/'],
    x: ['X', 'https://x.com/'],
    youtube: ['YouTube', 'https://youtube.com/@'],
  }),
);

/** The link to a profile, from its URL or a handle. Undefined for a handle on a service that is not known. */
export function socialLink(service: string, given: string, emailLabel: string): PageLink | undefined {
  const key = service.toLowerCase();
  const [label = service.charAt(0).toUpperCase() + service.slice(1), prefix] =
    key === 'email' ? [emailLabel, 'mailto:'] : (SERVICES.get(key) ?? []);
  if (/^(https?:\/\/|mailto:)/i.test(given)) return { label, href: given };
  return prefix === undefined ? undefined : { label, href: prefix + given.replace(/^@/, '') };
}
