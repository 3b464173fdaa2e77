const PRIMARY = /--ifm-color-primary:\s*(#(?:[\da-f]{3}){1,2})\s*[;}]/i;
export const DARK_RULE = /\[data-theme=["']?dark["']?\](?::root)?\s*\{[^{}]*\}?/g;

/** The brand colour that a site's own CSS gave the old theme, for each mode if they differ. */
export function primaryColor(css: string): string | { light: string; dark: string } | undefined {
  const dark = PRIMARY.exec(css.match(DARK_RULE)?.join('\n') ?? '')?.[1];
  const light = PRIMARY.exec(css.replace(DARK_RULE, ''))?.[1];
  return light && dark && light !== dark ? { light, dark } : (light ?? dark);
}
