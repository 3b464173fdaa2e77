import { createContext, useContext, type ComponentType, type ReactNode } from 'react';

type Render = (props: object) => ReactNode;

/** What `@theme-original/X` draws, by `X`, inside the swizzled component that stands in that part's place. */
const Originals = createContext<Record<string, Render | undefined>>({});

/** What puts a swizzled component in the place of one of the theme's parts. `Ours` is that part's props. */
export interface Placing<Ours> {
  props: Ours;
  /** Draws the part. */
  next: (props: Ours) => ReactNode;
  /** Draws the swizzled component with the props that Docusaurus would give it. */
  show: <Theirs extends object>(props: Theirs, original: (passed: Partial<Theirs>) => ReactNode) => ReactNode;
}

type Layer<Ours> = [name: string, Place: ComponentType<Placing<Ours>>, Swizzled: ComponentType<object>];

function WithOriginal({ name, render, children }: { name: string; render?: Render; children: ReactNode }) {
  return <Originals value={{ ...useContext(Originals), [name]: render }}>{children}</Originals>;
}

/** Adds the component's name to its errors in Node, where they do not say which file they came from. */
function naming(name: string, Swizzled: ComponentType<object>): ComponentType<object> {
  const isPlain = typeof Swizzled === 'function' && !Swizzled.prototype?.isReactComponent;
  if (typeof document !== 'undefined' || !isPlain) return Swizzled;
  return (props) => {
    try {
      return Reflect.apply(Swizzled, undefined, [props]);
    } catch (error) {
      if (error instanceof Error) error.message = error.message.replace(/\.?$/m, ` (in src/theme/${name})`);
      throw error;
    }
  };
}

/** One override from all the swizzled components that share a part of the theme, the outermost first. */
export function stack<Ours extends object>(given: Layer<Ours>[]) {
  const layers = given.map(([name, Place, Swizzled]): Layer<Ours> => [name, Place, naming(name, Swizzled)]);
  function draw(index: number, Default: ComponentType<Ours>, props: Ours): ReactNode {
    const layer = layers[index];
    if (!layer) return <Default {...props} />;
    const [name, Place, Swizzled] = layer;
    return (
      <Place
        props={props}
        next={(changed) => draw(index + 1, Default, changed)}
        show={(theirs, render) => (
          <WithOriginal name={name} render={render}>
            <Swizzled {...theirs} />
          </WithOriginal>
        )}
      />
    );
  }
  return ({ Default, ...props }: { Default: ComponentType<Ours> }) => draw(0, Default, props as Ours);
}

/** `Alone` is drawn where a page uses the swizzled component by itself. */
export function original(name: string, Alone: ComponentType<object>) {
  return function Original(props: object) {
    const render = useContext(Originals)[name];
    return render ? <WithOriginal name={name}>{render(props)}</WithOriginal> : <Alone {...props} />;
  };
}
