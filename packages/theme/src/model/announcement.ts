/**
 * The storage key that holds the id of the announcement that the reader last closed.
 * @internal
 */
export const ANNOUNCEMENT_KEY = 'lectern.dismissedAnnouncement';
