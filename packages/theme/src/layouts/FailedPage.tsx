import type { LoadFailureProps } from '../primitives/LoadFailure.tsx';
import { useLabels } from '../provider/context.ts';
import { ErrorNotice } from './ErrorNotice.tsx';

export function FailedPage({ error, onRetry }: LoadFailureProps) {
  const labels = useLabels();
  return (
    <ErrorNotice
      title={labels.pageLoadFailed}
      lead={labels.loadFailedHint}
      error={error}
      action={labels.retry}
      onAction={onRetry}
    />
  );
}
