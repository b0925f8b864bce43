import type { InvoiceFailure } from '../../domain/invoices';

export interface Trouble {
  failure: InvoiceFailure;
  /** The provider's own words and code, with no secret in them. */
  reason: string;
  code?: string;
  /** The reply as it came. */
  raw?: string;
  /** False only when the provider certainly did not carry the request out. */
  mayHaveActed: boolean;
  /** The reply is one of the ways in which an expired token shows. */
  suggestsExpiry?: boolean;
}

export class ViettelError extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super(trouble.reason);
    this.trouble = trouble;
  }
}

/** For a `catch`: what went wrong at the provider. Any other error is a fault of ours, and is thrown on. */
export function troubleOf(error: unknown): Trouble {
  if (error instanceof ViettelError) return error.trouble;
  throw error;
}
