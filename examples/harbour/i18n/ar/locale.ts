import type { LocaleConfig } from '@lectern/builder';

export const arabic: LocaleConfig = {
  code: 'ar',
  translations: { Guides: 'الأدلة', Next: 'القادم', 'Harbour is an example.': 'هذا الموقع مثال توضيحي.' },
  labels: {
    skipToContent: 'انتقل إلى المحتوى الرئيسي',
    home: 'الرئيسية',
    tableOfContents: 'في هذه الصفحة',
    previousPage: 'السابق',
    nextPage: 'التالي',
    copyPage: 'نسخ الصفحة',
    copyCode: 'نسخ الشيفرة',
    codeCopied: 'تم النسخ',
    languages: 'اللغات',
    versions: 'الإصدارات',
    openMenu: 'فتح القائمة',
    closeMenu: 'إغلاق القائمة',
    backToMainMenu: '→ العودة إلى القائمة الرئيسية',
    admonitionTip: 'نصيحة',
    oldVersion: 'هذه الصفحة للإصدار {version} الذي لم يعد مدعومًا.',
    unreleasedVersion: 'هذه الصفحة للإصدار {version} الذي لم يصدر بعد.',
    latestVersion: 'انتقل إلى أحدث إصدار ({version})',
    notFoundTitle: 'الصفحة غير موجودة',
    notFoundText: 'لا توجد صفحة بهذا العنوان.',
    notFoundHome: 'انتقل إلى الصفحة الرئيسية',
  },
};
