import './overview.css';
import { useId, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { MODES } from '../brand/modes.ts';
import { pageTitles, SamplePage, type PageName, type ProviderProps } from './SamplePage.tsx';
import { Screen } from './Screen.tsx';

const DEVICES = { desktop: { width: 1280, height: 800 }, phone: { width: 375, height: 720 } };

interface ChoiceProps<Value extends string> {
  label: string;
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

function Choice<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset className="brand-choice" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}

interface OverviewProps {
  start: PageName | 'all';
  direction: string;
  provider?: ProviderProps;
}

/** Whole pages side by side, in light and dark, on a desktop or a phone. */
export function Overview({ start, direction, provider }: OverviewProps) {
  const [shown, setShown] = useState(start);
  const [device, setDevice] = useState<keyof typeof DEVICES>('desktop');
  const names = shown === 'all' ? (Object.keys(pageTitles) as PageName[]) : [shown];
  const still = useMemo(() => ({ ...provider, navigate() {} }), [provider]);
  const header = useRef<HTMLElement>(null);
  function enlarge(name: PageName) {
    flushSync(() => setShown(name));
    // The button is gone, so the focus moves to the choice that leads back.
    header.current?.querySelector<HTMLElement>(':checked')?.focus();
    scrollTo(0, 0);
  }
  return (
    <main className="brand-overview" data-device={device} data-shown={shown === 'all' ? 'all' : 'one'}>
      <header ref={header}>
        <h1>Whole pages</h1>
        <Choice
          label="Page"
          options={{ all: 'All', ...pageTitles, api: 'API' }}
          value={shown}
          onChange={setShown}
        />
        <Choice
          label="Screen"
          options={{ desktop: 'Desktop', phone: 'Phone' }}
          value={device}
          onChange={setDevice}
        />
      </header>
      <div className="brand-pages">
        {names.map((name) => (
          <section key={name} aria-label={pageTitles[name]}>
            {shown === 'all' && (
              <h2>
                <button type="button" onClick={() => enlarge(name)}>
                  {pageTitles[name]}
                </button>
              </h2>
            )}
            <div className="brand-modes">
              {MODES.map((mode) => (
                <Screen
                  key={mode}
                  title={`${pageTitles[name]}, ${mode}`}
                  {...DEVICES[device]}
                  mode={mode}
                  direction={direction}
                  isScrollable={shown !== 'all'}
                >
                  <SamplePage name={name} provider={still} />
                </Screen>
              ))}
            </div>
          </section>
        ))}
      </div>
    </main>
  );
}
