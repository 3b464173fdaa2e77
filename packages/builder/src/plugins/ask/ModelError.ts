/** A failure of the model's API. It is for the site's owner, and readers never see its message. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
  /** The HTTP status, if that was the failure. */
  readonly status: number | undefined;
  /** The API's own name for the failure, such as `insufficient_quota`. */
  readonly code: string | undefined;

  constructor(message: string, details: { status?: number; code?: string; cause?: unknown } = {}) {
    super(message, 'cause' in details ? { cause: details.cause } : undefined);
    this.status = details.status;
    this.code = details.code;
  }

  /** Whether waiting would help. An account with no credit gets a 429 too. */
  get isBusy(): boolean {
    return this.status === 429 && this.code !== 'insufficient_quota';
  }
}
