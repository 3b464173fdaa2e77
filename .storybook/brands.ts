import { accentCss } from '@lectern/theme/design';

/** Two made-up sites. The second shows how far one accent colour and a few variables go. */
export const brands = {
  stratus: { title: 'Stratus', css: '' },
  fernwood: {
    title: 'Fernwood',
    css: `${accentCss('#0d9488')}
      :root {
        --lectern-font-sans: Charter, 'Bitstream Charter', Cambria, Georgia, serif;
        --lectern-radius-chip: 2px;
        --lectern-radius-control: 2px;
        --lectern-radius-block: 3px;
        --lectern-radius-dialog: 4px;
      }`,
  },
};
