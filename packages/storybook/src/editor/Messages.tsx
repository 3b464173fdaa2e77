import X from 'lucide-react/icons/x';
import { filesOf } from '../brand/brandConfig.ts';
import { describeMissing } from './completeAssets.ts';
import { useEditing } from './context.ts';

interface MessagesProps {
  /** The story on screen has a brand of its own. */
  isPinned: boolean;
}

export function Messages({ isPinned }: MessagesProps) {
  const { brand, message, menuBrandTitle, assets, editor } = useEditing();
  const missing = assets.missing.filter((name) => filesOf(brand).includes(name));
  const shown = message && (
    <div className="message" data-kind={message.kind}>
      <p>{message.text}</p>
      <button
        type="button"
        className="icon"
        aria-label="Dismiss"
        onClick={() => editor.showMessage(undefined)}
      >
        <X size={14} />
      </button>
    </div>
  );
  return (
    <>
      <div role="alert">{message?.kind === 'error' && shown}</div>
      <div aria-live="polite">
        {message?.kind === 'note' && shown}
        {missing.length > 0 && <p className="message">{describeMissing(missing)}</p>}
        {isPinned && (
          <p className="message">This story has a brand of its own, so it does not show your edits.</p>
        )}
        {menuBrandTitle && (
          <div className="message">
            <p>The toolbar shows {menuBrandTitle}. An edit starts from it.</p>
            <button type="button" onClick={editor.showOwnBrand}>
              Show your brand
            </button>
          </div>
        )}
      </div>
    </>
  );
}
