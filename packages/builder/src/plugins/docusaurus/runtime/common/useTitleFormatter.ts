import { useSite } from '@lectern/theme';

export function useTitleFormatter() {
  const { title: siteTitle, titleDelimiter = '|' } = useSite();
  return {
    format: (title?: string) =>
      title && title !== siteTitle ? `${title} ${titleDelimiter} ${siteTitle}` : siteTitle,
  };
}
