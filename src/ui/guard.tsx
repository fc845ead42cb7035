import { Component, type ReactNode } from 'react';
import { useCommonWords } from './appearance.ts';
import { Button } from './controls/button.tsx';
import { Message } from './layout.tsx';
import { LoadError } from './on-demand.tsx';

interface Props {
  children: ReactNode;
  /** A change of this value clears a failure. */
  resetKey?: unknown;
}

interface State {
  failure: { error: unknown } | null;
  resetKey?: unknown;
}

function Failure({ retry }: { retry: () => void }) {
  const words = useCommonWords();
  return (
    <Message
      tone="problem"
      actions={
        <Button small onClick={retry}>
          {words.retry}
        </Button>
      }
    >
      {words.shell.crashed}
    </Message>
  );
}

/** Keeps a part that throws, or whose code fails to load, from taking the page with it. */
export class Guard extends Component<Props, State> {
  override state: State = { failure: null, resetKey: this.props.resetKey };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { failure: { error } };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { failure: null, resetKey };
  }

  override render() {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    // A browser remembers a module that failed to load until the page is loaded again.
    const retry = () =>
      failure.error instanceof LoadError ? location.reload() : this.setState({ failure: null });
    return <Failure retry={retry} />;
  }
}
