import type { Json } from '@lectern/theme/model';
import type { Operation } from '../../model/operations.ts';
import type { SandboxReply } from '../answer.ts';
import type { FieldErrors } from '../checkRequest.ts';
import type { Role } from '../collections/collection.ts';
import type { SandboxLabels } from '../labels.ts';
import type { ApiRequest } from '../messages.ts';
import type { Ids, Store } from './Store.ts';

/** A request that is valid, and whose path names only items that exist or that it may create. */
export interface Call {
  store: Store;
  operation: Operation;
  role: Role;
  request: ApiRequest;
  ids: Ids;
  labels: SandboxLabels;
  now: Date;
}

/** The result of a call. Without a `body`, the response has the documented one. */
export interface Outcome extends Pick<SandboxReply, 'reason' | 'ignored'> {
  body?: Json;
  /** Changes the documented headers. */
  headers?: (documented: Record<string, string>) => Record<string, string>;
  errors?: FieldErrors;
}
