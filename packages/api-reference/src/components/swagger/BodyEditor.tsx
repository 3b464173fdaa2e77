import { Button } from '@lectern/theme';
import { useEffect, useRef, useState } from 'react';
import { verbatim } from './Field.tsx';
import { useTryItLabels } from './useTryItLabels.ts';
import * as styles from './swagger.css.ts';

interface BodyEditorProps {
  value: unknown;
  defaultValue: string;
  onChange: (text: string) => void;
}

export function BodyEditor({ value, defaultValue, onChange }: BodyEditorProps) {
  const labels = useTryItLabels();
  const editor = useRef<HTMLTextAreaElement>(null);
  // Swagger UI's value arrives a render late, and is null both for an emptied body and for one that was never set.
  const stored = typeof value === 'string' ? value : undefined;
  const [draft, setDraft] = useState(stored);
  const [lastStored, setLastStored] = useState(stored);
  if (stored !== lastStored) {
    setLastStored(stored);
    if (stored || draft) setDraft(stored);
  }
  const text = draft ?? defaultValue;
  useEffect(() => {
    if (draft === undefined && defaultValue) onChange(defaultValue);
  }, [draft, defaultValue, onChange]);

  function edit(next: string) {
    setDraft(next);
    onChange(next);
  }

  return (
    <div className={styles.editor}>
      <textarea
        ref={editor}
        {...verbatim}
        aria-label={labels.tryItBody}
        rows={Math.min(18, Math.max(3, text.split('\n').length))}
        value={text}
        onChange={({ target }) => edit(target.value)}
        onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
          if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
        }}
      />
      {text !== defaultValue && (
        <Button
          variant="outlined"
          onClick={() => {
            edit(defaultValue);
            editor.current?.focus();
          }}
        >
          {labels.tryItReset}
        </Button>
      )}
    </div>
  );
}
