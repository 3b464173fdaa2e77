import { useLayoutEffect, type ReactNode } from 'react';
import { Head } from '../../../../client/index.ts';
import { withBaseUrl } from '../core/baseUrl.ts';
import { useTitleFormatter } from './useTitleFormatter.ts';

interface Props {
  title?: string;
  description?: string;
  keywords?: string | string[];
  image?: string;
  children?: ReactNode;
}

export function PageMetadata({ title, description, keywords, image, children }: Props) {
  const fullTitle = useTitleFormatter().format(title);
  const imageUrl = image && withBaseUrl(image, { absolute: true });
  return (
    <Head>
      {title && <title>{fullTitle}</title>}
      {title && <meta property="og:title" content={fullTitle} />}
      {description && <meta name="description" content={description} />}
      {description && <meta property="og:description" content={description} />}
      {keywords && <meta name="keywords" content={[keywords].flat().join(',')} />}
      {imageUrl && <meta property="og:image" content={imageUrl} />}
      {imageUrl && <meta name="twitter:image" content={imageUrl} />}
      {children}
    </Head>
  );
}

export const UnlistedMetadata = () => <meta name="robots" content="noindex, nofollow" />;

/** The classes are added in the browser, as React renders only the inside of the page. */
export function HtmlClassNameProvider({
  className = '',
  children,
}: {
  className?: string;
  children?: ReactNode;
}) {
  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    const added = className.split(/\s+/).filter((name) => name && !classList.contains(name));
    classList.add(...added);
    return () => classList.remove(...added);
  }, [className]);
  return children;
}
