export interface HeadTag {
  tag: 'meta' | 'link' | 'script' | 'style';
  attributes?: Record<string, string | number | boolean>;
  /** The text of a script or style. */
  content?: string;
}
