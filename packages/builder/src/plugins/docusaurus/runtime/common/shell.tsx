import { Details, useLabels, useSite, useStoredValue } from '@lectern/theme';
import { ANNOUNCEMENT_KEY, MAIN_ID } from '@lectern/theme/model';
import type { ComponentProps, ComponentType } from 'react';

export const SkipToContentFallbackId = MAIN_ID;

export function SkipToContentLink({ children, ...props }: ComponentProps<'a'>) {
  const labels = useLabels();
  return (
    <a {...props} href={`#${MAIN_ID}`}>
      {children ?? labels.skipToContent}
    </a>
  );
}

export function useAnnouncementBar() {
  const { announcementBar: bar } = useSite();
  const [dismissed, dismiss] = useStoredValue(ANNOUNCEMENT_KEY);
  return { isActive: bar !== undefined && bar.id !== dismissed, close: () => dismiss(bar?.id ?? null) };
}

/** The theme's mobile menu takes no content from a page, so it is shown in the page, folded. */
export function NavbarSecondaryMenuFiller<Props extends object>({
  component: Menu,
  props,
}: {
  component: ComponentType<Props>;
  props: Props;
}) {
  return (
    <Details>
      <Menu {...props} />
    </Details>
  );
}

/** The theme keeps every anchor clear of the navbar, so none needs a class for that. */
export const useAnchorTargetClassName = () => undefined;
