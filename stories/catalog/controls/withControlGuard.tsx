import { Admonition, Button, Prose } from '@lectern/theme';
import type { Decorator } from '@storybook/react-vite';
import { Component, type ReactNode } from 'react';
import { useArgs } from 'storybook/preview-api';

interface GuardProps {
  /** The controls that differ from the story's own values. */
  edits: string;
  onReset: () => void;
  children: ReactNode;
}

interface GuardState {
  edits?: string;
  error?: Error;
}

class Guard extends Component<GuardProps, GuardState> {
  override state: GuardState = {};

  static getDerivedStateFromError = (error: Error) => ({ error });

  static getDerivedStateFromProps = ({ edits }: GuardProps, state: GuardState) =>
    edits === state.edits ? null : { edits, error: undefined };

  override render() {
    const { edits, onReset, children } = this.props;
    const { error } = this.state;
    if (!error) return children;
    // With its own values, a story that throws has a real fault.
    if (edits === '{}') throw error;
    return (
      <Prose role="alert" style={{ margin: 16, maxWidth: 'var(--lectern-size-article)' }}>
        <Admonition type="warning" title="The component cannot show this value">
          <p>
            Check what you entered for <code>{Object.keys(JSON.parse(edits)).join(', ')}</code>.{' '}
            {error.message}
          </p>
          <Button variant="outlined" onClick={onReset}>
            Reset the controls
          </Button>
        </Admonition>
      </Prose>
    );
  }
}

/** The JSON editor accepts any value. One that the component cannot show gets a message, until it is changed. */
export const withControlGuard: Decorator = function WithControlGuard(Story, { initialArgs, unmappedArgs }) {
  const resetArgs = useArgs()[2];
  const changed = Object.keys({ ...initialArgs, ...unmappedArgs })
    .filter((name) => unmappedArgs[name] !== initialArgs[name])
    .map((name) => [name, unmappedArgs[name] ?? null]);
  return (
    <Guard edits={JSON.stringify(Object.fromEntries(changed))} onReset={() => resetArgs()}>
      <Story />
    </Guard>
  );
};
