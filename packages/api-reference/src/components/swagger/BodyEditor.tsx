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
  // Swagger UI's state does not tell a body that was emptied from one that was never set.
  const [isEmptied, setEmptied] = useState(false);
  const text = typeof value === 'string' ? value : isEmptied ? '' : defaultValue;
  useEffect(() => {
    if (text && text !== value) onChange(text);
  }, [value, text, onChange]);

  return (
    <div className={styles.editor}>
      <textarea
        ref={editor}
        {...verbatim}
        aria-label={labels.tryItBody}
        rows={Math.min(18, Math.max(3, text.split('\n').length))}
        value={text}
        onChange={({ target }) => {
          setEmptied(target.value === '');
          onChange(target.value);
        }}
        onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
          if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
        }}
      />
      {text !== defaultValue && (
        <Button
          variant="outlined"
          onClick={() => {
            onChange(defaultValue);
            editor.current?.focus();
          }}
        >
          {labels.tryItReset}
        </Button>
      )}
    </div>
  );
}
