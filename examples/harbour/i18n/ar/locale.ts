import type { LocaleConfig } from '@lectern/builder';

export const arabic: LocaleConfig = {
  code: 'ar',
  translations: {
    Guides: 'الأدلة',
    API: 'الواجهة البرمجية',
    Next: 'القادم',
    'Harbour is an example.': 'هذا الموقع مثال توضيحي.',
  },
  // Lectern's own labels are already translated. This replaces one of them.
  labels: { searchPlaceholder: 'ابحث في الأدلة والواجهة البرمجية' },
};
