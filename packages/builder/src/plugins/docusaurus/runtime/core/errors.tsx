import { useLabels } from '@lectern/theme';
import { Component, type ComponentProps, type ErrorInfo, type ReactNode } from 'react';

interface FallbackProps {
  error: Error;
  tryAgain: () => void;
}

export function ErrorBoundaryTryAgainButton(props: ComponentProps<'button'>) {
  return (
    <button type="button" {...props}>
      {useLabels().tryAgain}
    </button>
  );
}

export const ErrorBoundaryError = ({ error }: { error: Error }) => <p role="alert">{error.message}</p>;

export const ErrorFallback = ({ error, tryAgain }: FallbackProps) => (
  <div>
    <ErrorBoundaryError error={error} />
    <ErrorBoundaryTryAgainButton onClick={tryAgain} />
  </div>
);

export class ErrorBoundary extends Component<{
  fallback?: (props: FallbackProps) => ReactNode;
  children?: ReactNode;
}> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    const { fallback = ErrorFallback, children } = this.props;
    return error ? fallback({ error, tryAgain: () => this.setState({ error: undefined }) }) : children;
  }
}

export class ErrorCauseBoundary extends Component<{
  onError: (error: Error, info: ErrorInfo) => Error;
  children?: ReactNode;
}> {
  override componentDidCatch(error: Error, info: ErrorInfo): never {
    throw this.props.onError(error, info);
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
