import { Admonition, Link, useSite, type OverrideProps, type SiteTheme } from '@lectern/theme';

function PaginationWithFeedback({ Default, ...props }: OverrideProps<'Pagination'>) {
  const isArabic = useSite().i18n?.currentLocale === 'ar';
  return (
    <>
      <Default {...props} />
      <div style={{ marginBlockStart: 'var(--lectern-space-24)' }}>
        <Admonition type="note" title={isArabic ? 'هل ينقص شيء؟' : 'Is something missing?'}>
          <Link href="mailto:docs@harbour.example" style={{ color: 'var(--lectern-color-accent)' }}>
            {isArabic ? 'اكتب إلينا' : 'Write to us'}
          </Link>
        </Admonition>
      </div>
    </>
  );
}

export default { overrides: { Pagination: PaginationWithFeedback } } satisfies SiteTheme;
