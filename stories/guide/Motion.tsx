import { Button } from '@lectern/theme';
import { scales, variableName } from '@lectern/theme/design';
import { useState } from 'react';
import { GuidePage, TokenTable } from './GuidePage.tsx';

const { easing, ...durations } = scales.motion;

export function Motion() {
  const [moved, setMoved] = useState(false);
  return (
    <GuidePage title="Motion">
      <p>
        Motion shows where something came from, and is over before it is noticed. Each of these uses{' '}
        <code>{easing}</code>. A change of page or of colour mode never animates.
      </p>
      <TokenTable
        columns={['Variable', 'Duration', 'Sample']}
        tokens={durations}
        cells={(name, duration) => (
          <>
            <td>
              <code>{variableName('motion', name)}</code>
            </td>
            <td>{duration}</td>
            <td aria-label="A moving dot">
              <span className="guide-runner" data-moved={moved} style={{ transitionDuration: duration }} />
            </td>
          </>
        )}
      />
      <Button variant="outlined" onClick={() => setMoved(!moved)}>
        Play
      </Button>
      <p>
        A collapsing section takes longer the taller it is. For a reader who asks for reduced motion,
        everything takes 1 ms.
      </p>
    </GuidePage>
  );
}
