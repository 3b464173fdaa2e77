// The theme module of a site that has swizzled components.
import overrides from '@generated/lectern/swizzles';
import type { SiteTheme } from '@lectern/theme';

export default { overrides } satisfies SiteTheme;
