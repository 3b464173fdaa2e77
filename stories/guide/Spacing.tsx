import { DESKTOP_WIDTH, SCROLL_OFFSET, WIDE_WIDTH } from '@lectern/theme/model';
import { scales, variableName } from '@lectern/theme/design';
import type { ReactNode } from 'react';
import { GuidePage, px, TokenTable } from './GuidePage.tsx';

function Lengths({
  group,
  sample,
}: {
  group: 'space' | 'radius' | 'size';
  sample: (length: string) => ReactNode;
}) {
  return (
    <TokenTable
      columns={['Variable', 'px', 'Sample']}
      tokens={scales[group]}
      cells={(name, length) => (
        <>
          <td width="30%">
            <code>{variableName(group, name)}</code>
          </td>
          <td width="10%">{px(length)}</td>
          <td>{sample(length)}</td>
        </>
      )}
    />
  );
}

export function Spacing() {
  return (
    <GuidePage title="Spacing">
      <p>A heading has more room above than below, so that it belongs to what follows.</p>
      <Lengths group="space" sample={(width) => <span className="guide-bar" style={{ width }} />} />
      <h2>Corners</h2>
      <Lengths
        group="radius"
        sample={(borderRadius) => <span className="guide-tile" style={{ borderRadius }} />}
      />
      <h2>Layout</h2>
      <p>
        Below {WIDE_WIDTH} px the table of contents folds under the title, and below {DESKTOP_WIDTH} px the
        sidebar becomes a drawer. An anchor lands {SCROLL_OFFSET} px from the top. The bars are drawn to scale
        against the shell.
      </p>
      <Lengths
        group="size"
        sample={(length) => (
          <span className="guide-bar" style={{ width: `${(100 * px(length)) / px(scales.size.shell)}%` }} />
        )}
      />
    </GuidePage>
  );
}
