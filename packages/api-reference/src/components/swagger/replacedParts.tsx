import { Details } from '@lectern/theme';
import { useMemo, useState, type ChangeEventHandler, type ComponentType, type ReactNode } from 'react';
import { asList, asObject, asText, entriesOf, plainText } from '../../model/json.ts';
import { BodyEditor } from './BodyEditor.tsx';
import { Field } from './Field.tsx';
import { useTryItLabels } from './useTryItLabels.ts';
import { Payload } from './Payload.tsx';
import * as styles from './swagger.css.ts';
import { SwaggerPart } from './SwaggerPart.tsx';
import { plain, type Immutable } from './system.ts';

type Original = ComponentType<Record<string, unknown>>;

/** The example or its editor, with the schema folded beneath it. */
function ExampleAndSchema({ example, ...props }: { example: ReactNode; schema?: Immutable }) {
  const labels = useTryItLabels();
  const [isOpened, setOpened] = useState(false);
  return (
    <>
      {example}
      {props.schema && (
        <Details className={styles.fold} summary={labels.tryItSchema} onToggle={() => setOpened(true)}>
          {isOpened && <SwaggerPart part="ModelWrapper" {...props} />}
        </Details>
      )}
    </>
  );
}

function Choices({ schema }: { schema: unknown }) {
  const { values } = useTryItLabels();
  const choices = asList(asObject(schema).enum);
  if (choices.length === 0) return null;
  return (
    <div className={styles.choices}>
      {values}
      {choices.map((choice, index) => (
        <code key={index}>{plainText(choice)}</code>
      ))}
    </div>
  );
}

function FileInput({ onChange }: { onChange: ChangeEventHandler }) {
  return <input type="file" aria-label={useTryItLabels().tryItBody} onChange={onChange} />;
}

interface ExamplesProps {
  examples: Immutable;
  currentExampleKey?: string | null;
  onSelect: (key: string) => void;
}

function ExamplesSelect({ examples, currentExampleKey, onSelect }: ExamplesProps) {
  return (
    <label className={styles.examples}>
      {useTryItLabels().tryItExample}
      <select value={currentExampleKey ?? ''} onChange={({ target }) => onSelect(target.value)}>
        {entriesOf(asObject(plain(examples))).map(([key, example]) => (
          <option key={key} value={key}>
            {asText(asObject(example).summary)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface BodyExamplesProps extends ExamplesProps {
  currentKey?: string | null;
  updateValue: (text: unknown) => void;
}

function BodyExamples({ examples, currentKey, onSelect, updateValue }: BodyExamplesProps) {
  function choose(key: string) {
    onSelect(key);
    updateValue(examples.get(key)?.get('value'));
  }
  return <ExamplesSelect examples={examples} currentExampleKey={currentKey} onSelect={choose} />;
}

const withoutId = (Select: Original) =>
  function MediaTypes(props: object) {
    return <Select {...props} controlId={undefined} ariaLabel={useTryItLabels().tryItMediaType} />;
  };

// Swagger UI would parse and sanitise every description again at each key press.
const renderedOnce = (Markdown: Original) =>
  function RememberedMarkdown({ source }: { source: unknown }) {
    return useMemo(() => <Markdown source={source} />, [source]);
  };

const Nothing = () => null;

/** The components of Swagger UI that we replace, to match the theme or to add an accessible name. The keys are Swagger UI's. */
export const replacedParts = {
  components: {
    JsonSchemaForm: Field,
    RequestBodyEditor: BodyEditor,
    Input: FileInput,
    modelExample: ExampleAndSchema,
    HighlightCode: ({ children }: { children: string }) => children && <Payload body={children} />,
    JSONSchema202012KeywordEnum: Choices,
    ExamplesSelect,
    ExamplesSelectValueRetainer: BodyExamples,
    Example: Nothing,
    TryItOutButton: Nothing,
    ParameterIncludeEmpty: Nothing,
  },
  wrapComponents: { contentType: withoutId, Markdown: renderedOnce },
};
