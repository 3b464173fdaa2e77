import { use, useEffect, useId, useRef, useState } from 'react';
import { asList, asObject, plainText } from '../../model/json.ts';
import { useTryItLabels } from './useTryItLabels.ts';
import { IdFieldsContext, IdOffers } from './IdOffers.tsx';
import { ANY_PART, FIELD_KEY, PLACEHOLDER } from './prepareOperation.ts';
import { plain } from './system.ts';

interface FieldProps {
  /** The field's name. */
  description: string;
  schema: unknown;
  value: unknown;
  required?: boolean;
  /** Set for the fields of a form, whose first values Swagger UI does not store by itself. */
  dispatchInitialValue?: boolean;
  onChange: (value: unknown) => void;
}

export const verbatim = {
  autoComplete: 'off',
  autoCapitalize: 'off',
  spellCheck: false,
  dir: 'ltr',
} as const;

/** A file for a form whose parts are not documented, with the name to send it under. */
function AnyPart({ name, onChange }: { name: string; onChange: FieldProps['onChange'] }) {
  const labels = useTryItLabels();
  const [part, setPart] = useState<{ name: string; file?: File }>({ name });
  function change(next: typeof part) {
    setPart(next);
    onChange(next.file && [next.name, next.file]);
  }
  return (
    <>
      <input
        type="file"
        aria-label={name}
        onChange={({ target }) => change({ ...part, file: target.files?.[0] })}
      />
      <label>
        {labels.tryItPartName}
        <input
          type="text"
          {...verbatim}
          value={part.name}
          onChange={({ target }) => change({ ...part, name: target.value })}
        />
      </label>
    </>
  );
}

/** The control for a parameter or a form's field. Swagger UI's own have no names, and lag behind the keyboard. */
export function Field({ description: name, required, dispatchInitialValue, onChange, ...props }: FieldProps) {
  const labels = useTryItLabels();
  const hintId = useId();
  const schema = asObject(plain(props.schema));
  const value = plain(props.value) ?? '';
  const isList = schema.type === 'array';
  const item = isList ? asObject(schema.items) : schema;
  const isFile = item.format === 'binary';
  const choices = asList(item.enum ?? (item.type === 'boolean' ? [true, false] : []))
    .filter((choice) => choice !== null)
    .map(plainText);
  const texts = [value]
    .flat()
    .map((each) => (typeof each === 'object' ? JSON.stringify(each) : String(each)));
  const common = { 'aria-label': name, 'aria-required': required || undefined };
  const typed = { ...common, ...verbatim, placeholder: plainText(schema[PLACEHOLDER] ?? '') };
  // Swagger UI's value arrives a render late, and without a list's empty lines.
  const [draft, setDraft] = useState<string>();

  const isUnstored = useRef(dispatchInitialValue);
  useEffect(() => {
    if (isUnstored.current && !isFile) onChange(value);
    isUnstored.current = false;
  });

  function edit(text: string) {
    setDraft(text);
    onChange(isList ? text.split('\n').filter(Boolean) : text);
  }

  const idField = use(IdFieldsContext).find(({ key }) => key === schema[FIELD_KEY]);

  if (schema[ANY_PART]) return <AnyPart name={name} onChange={onChange} />;

  if (isFile)
    return (
      <input
        type="file"
        aria-label={name}
        multiple={isList}
        onChange={({ target }) => onChange(isList ? [...(target.files ?? [])] : target.files?.[0])}
      />
    );

  if (choices.length > 0 && isList)
    return (
      <fieldset aria-label={name}>
        {choices.map((choice) => (
          <label key={choice}>
            <input
              type="checkbox"
              checked={texts.includes(choice)}
              onChange={() => onChange(choices.filter((each) => texts.includes(each) !== (each === choice)))}
            />
            {choice}
          </label>
        ))}
      </fieldset>
    );

  if (choices.length > 0)
    return (
      <select {...common} value={texts[0]} onChange={({ target }) => onChange(target.value)}>
        <option value="">{labels.tryItNotSent}</option>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );

  if (!isList && schema.type !== 'object')
    return (
      <>
        <input
          {...typed}
          type="text"
          value={draft ?? texts[0]}
          onChange={({ target }) => edit(target.value)}
        />
        {idField && <IdOffers field={idField} current={draft ?? texts[0]} onChoose={edit} />}
      </>
    );

  const text = draft ?? texts.map((each) => (isList ? each.replace(/\n\s*/g, ' ') : each)).join('\n');
  return (
    <>
      <textarea
        {...typed}
        aria-describedby={isList ? hintId : undefined}
        rows={Math.max(2, text.split('\n').length)}
        value={text}
        onChange={({ target }) => edit(target.value)}
      />
      {isList && <small id={hintId}>{labels.tryItOnePerLine}</small>}
    </>
  );
}
