import { Content, Overlay, Portal, Root } from '@radix-ui/react-dialog';
import { createContext, memo, use, type ReactNode } from 'react';
import * as styles from './dialog.css.ts';

interface FrameProps {
  label: string;
  /** A provider's own modal brings its own box. */
  isHosted: boolean;
  /** Set when `PendingDialog` has already played the opening animation. */
  hasEntered: boolean;
  onClose: () => void;
}

/** The panels focus their own field, and the buttons take the focus back. */
const leaveFocus = (event: Event) => event.preventDefault();

const PanelContext = createContext<ReactNode>(null);

const Panel = () => use(PanelContext);

const Frame = memo(function Frame({ label, isHosted, hasEntered, onClose }: FrameProps) {
  return (
    <Root open onOpenChange={onClose}>
      <Portal>
        <Overlay className={styles.overlay} />
        <Content
          className={isHosted ? styles.hosted : styles.dialog}
          aria-label={label}
          data-entered={hasEntered ? '' : undefined}
          aria-labelledby={undefined}
          aria-describedby={undefined}
          onOpenAutoFocus={leaveFocus}
          onCloseAutoFocus={leaveFocus}
        >
          <Panel />
        </Content>
      </Portal>
    </Root>
  );
});

/** The modal around a panel. The panel goes in by context, or each key press would render Radix's many layers again. */
export function DialogFrame({ children, ...frame }: FrameProps & { children: ReactNode }) {
  return (
    <PanelContext value={children}>
      <Frame {...frame} />
    </PanelContext>
  );
}
