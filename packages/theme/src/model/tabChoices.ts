/** Followed by a group's id, the storage key that holds the value of its chosen tab. */
export const TAB_CHOICE_PREFIX = 'lectern.tabs.';

/** The id of the style element that shows the remembered tabs until React has arrived. */
export const EARLY_TABS_ID = 'lectern-early-tabs';
