import { Button } from '@lectern/theme';
import { use, useEffect, useRef, useState } from 'react';
import { asText, isObject, writeJson } from '../../model/json.ts';
import { isJsonText } from '../../model/request/mediaTypes.ts';
import { highlightedJson } from '../../model/samples/curlLines.ts';
import { valueAt, withValueAt } from '../../sandbox/collections/shapes.ts';
import { idFor } from '../../sandbox/offers.ts';
import { tryReadJson } from '../../model/readJson.ts';
import * as styles from './BodyEditor.css.ts';
import { verbatim } from './Field.tsx';
import { IdFieldsContext, IdOffers } from './IdOffers.tsx';
import { useTryItLabels } from './useTryItLabels.ts';

interface BodyEditorProps {
  value: unknown;
  defaultValue: string;
  onChange: (text: string) => void;
}

/** Longer text is not highlighted, so that typing stays quick. */
const MAX_HIGHLIGHTED_LENGTH = 20_000;

export function BodyEditor({ value, defaultValue, onChange }: BodyEditorProps) {
  const labels = useTryItLabels();
  const idFields = use(IdFieldsContext).filter(({ path }) => path);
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

  const data = idFields.length > 0 ? tryReadJson(text) : undefined;
  const object = isObject(data) ? data : undefined;
  const isHighlighted = isJsonText(text) && text.length <= MAX_HIGHLIGHTED_LENGTH;
  return (
    <div className={styles.editor}>
      <div className={styles.frame} dir="ltr">
        <div>
          {/* The same text lies under the control. It gives the colours and the height. */}
          <div
            aria-hidden
            className={styles.painted}
            {...(isHighlighted
              ? { dangerouslySetInnerHTML: { __html: `${highlightedJson(text)}\n` } }
              : { children: `${text}\n` })}
          />
          <textarea
            ref={editor}
            {...verbatim}
            aria-label={labels.tryItBody}
            value={text}
            onChange={({ target }) => edit(target.value)}
            onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
              if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
            }}
          />
        </div>
      </div>
      {idFields.map((field) => (
        <IdOffers
          key={field.key}
          field={field}
          showsName
          current={asText(valueAt(object, field.path ?? []))}
          onChoose={(id) =>
            edit(
              object
                ? writeJson(withValueAt(object, field.path ?? [], idFor(field, id)), 2)
                : // Text that is not JSON yet takes the id at the caret.
                  text.slice(0, editor.current?.selectionStart) +
                    id +
                    text.slice(editor.current?.selectionEnd),
            )
          }
        />
      ))}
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
