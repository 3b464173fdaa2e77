import { translate } from '../core/translate.ts';

const text = (id: string, message: string) => translate({ id: `theme.${id}`, message });

export const translateTagsPageTitle = () => text('tags.tagsPageTitle', 'Tags');
export const UnlistedBannerTitle = () => text('contentVisibility.unlistedBanner.title', 'Unlisted page');
export const UnlistedBannerMessage = () =>
  text('contentVisibility.unlistedBanner.message', 'Only readers who have the link can find this page.');
export const DraftBannerTitle = () => text('contentVisibility.draftBanner.title', 'Draft page');
export const DraftBannerMessage = () =>
  text('contentVisibility.draftBanner.message', 'This page is left out when the site is built.');
