import { Link } from '@lectern/theme';
import { Fragment } from 'react';
import type { Requirement } from '../model/views.ts';
import { useApiLabels } from './ApiLabelsProvider.tsx';
import { security } from './ApiOperation.css.ts';

/** The ways to authenticate a request, on one line. */
export function Security({ requirements }: { requirements: Requirement[] }) {
  const labels = useApiLabels();
  return (
    <p className={security}>
      <strong>{labels.authentication}</strong>{' '}
      {requirements.map((schemes, way) => (
        <Fragment key={way}>
          {way > 0 && ` ${labels.or} `}
          {schemes.length === 0 && labels.noAuthentication}
          {schemes.map(({ label, href, scopes }, index) => (
            <Fragment key={label}>
              {index > 0 && ` ${labels.and} `}
              <Link href={href}>{label}</Link>
              {scopes?.map((scope) => (
                <Fragment key={scope}>
                  {' '}
                  <code>{scope}</code>
                </Fragment>
              ))}
            </Fragment>
          ))}
        </Fragment>
      ))}
    </p>
  );
}
