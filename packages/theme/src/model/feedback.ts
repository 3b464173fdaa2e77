/** A reader's answer to “Was this page helpful?”. */
export interface PageFeedback {
  /** The same when the reader changes the answer or adds a comment, so keep the last one for each id. */
  id: string;
  /** The page's path, with the base. */
  path: string;
  title: string;
  helpful: boolean;
  comment?: string;
}
