/** A prop, as it is read from a package's source. */
export interface PropDoc {
  name: string;
  description: string;
  /** Decides the control. */
  kind: 'text' | 'markup' | 'number' | 'boolean' | 'choice' | 'function' | 'data';
  /** The type in plain words. */
  type: string;
  options?: (string | number)[];
  isRequired: boolean;
  defaultValue?: string;
}
