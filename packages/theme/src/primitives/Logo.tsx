import { withBase, type Logo as LogoConfig } from '../model/index.ts';
import { useSite } from '../provider/context.ts';

/** Both variants are in the HTML and CSS picks one, so the first paint is right in either mode. */
export function Logo({ src, srcDark, alt = '', width, height }: LogoConfig) {
  const { base } = useSite();
  const image = (source: string, className?: string) => (
    <img className={className} src={withBase(source, base)} alt={alt} width={width} height={height} />
  );
  if (!srcDark) return image(src);
  return (
    <>
      {image(src, 'lectern-light-only')}
      {image(srcDark, 'lectern-dark-only')}
    </>
  );
}
