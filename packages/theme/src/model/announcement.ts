/** The storage key that holds the id of the announcement that the reader last closed. */
export const ANNOUNCEMENT_KEY = 'lectern.dismissedAnnouncement';
