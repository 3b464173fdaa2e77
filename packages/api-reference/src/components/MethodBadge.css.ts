import { part, vars } from '@lectern/theme/tokens';

export const method = part('api-method', { flex: 'none', fontFamily: vars.font.mono });
