import { Component, type ReactNode } from 'react';
import { toError } from './toError.ts';

interface Props {
  fallback: (error: Error, reset: () => void) => ReactNode;
  /** A change of this value gives the children another try. */
  resetKey?: unknown;
  children?: ReactNode;
}

interface State {
  error?: Error;
  resetKey?: unknown;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(thrown: unknown): State {
    return { error: toError(thrown) };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { error: undefined, resetKey };
  }

  override render() {
    const { error } = this.state;
    return error
      ? this.props.fallback(error, () => this.setState({ error: undefined }))
      : this.props.children;
  }
}
