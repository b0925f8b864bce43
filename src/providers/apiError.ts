import { distinct } from '../../domain/collections';
import { i18nProvider } from './i18nProvider';

/** The status of a request that got no answer. */
export const NO_ANSWER = 0;

export interface ErrorBody {
  message?: string;
  /** What a proxy may send instead. */
  error?: string;
  errors?: Record<string, string[]>;
  /** Comes with a fault of the server, and finds its line in the log. */
  request_id?: string;
}

/** A failed call. Its messages are ready to show, in the user's language. */
export class ApiError extends Error {
  readonly status: number;
  readonly body: ErrorBody;
  /** The first message of each field, by paths such as `details.2.quantity`. */
  readonly fields: Record<string, string>;

  constructor(status: number, body: ErrorBody = {}) {
    super(
      body.message ??
        body.error ??
        i18nProvider.translate(status === NO_ANSWER ? 'errors.network' : 'errors.generic'),
    );
    this.status = status;
    this.body = body;
    this.fields = Object.fromEntries(
      Object.entries(body.errors ?? {}).map(([field, messages]) => [field, messages[0] ?? this.message]),
    );
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** Whether the server judged the request. Otherwise a write may or may not have been made. */
export function isRefusal(error: unknown): boolean {
  return hasStatus(error, 400, 403, 404, 409, 413, 422);
}

/** No answer, or a proxy's word that there is none, or a server that has lost its database. */
export function isUnreachable(error: unknown): boolean {
  return hasStatus(error, NO_ANSWER, 502, 503, 504);
}

/** Missing content and a fault of the server get a toast, whatever else the screen shows. */
export function needsToast(error: unknown): boolean {
  return hasStatus(error, 404, 500, 503, 507);
}

function isExplained(error: unknown): error is ApiError {
  return error instanceof ApiError && (error.status === NO_ANSWER || Object.keys(error.body).length > 0);
}

/** What to tell the user where there is no field to put a message under. `fallback` is for an unexplained failure. */
export function errorMessage(error: unknown, fallback = 'errors.generic'): string {
  if (!isExplained(error)) return i18nProvider.translate(fallback);
  const id = error.body.request_id;
  if (id) return i18nProvider.translate('errors.with_request_id', { message: error.message, id });
  return distinct(Object.values(error.fields)).join('\n') || error.message;
}
