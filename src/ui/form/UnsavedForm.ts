import { newIdempotencyKey, readDraft, removeDraft, writeDraft } from '../../providers/drafts';
import type { Unsaved } from './leaveGuard';

/** Equal for values that differ only in how they are empty. */
function fingerprint(values: unknown): string {
  return JSON.stringify(values, (_, value: unknown) => {
    if (value instanceof File) return value.name;
    return value === null || value === '' ? undefined : value;
  });
}

/** What a form holds that the server does not yet, and the key that makes saving it happen once. */
export class UnsavedForm<Values> implements Unsaved {
  /** The values of an earlier visit's draft. */
  readonly restored: Values | undefined;
  /** Inputs on screen, which can show a message of their own. */
  readonly shownFields = new Set<string>();
  idempotencyKey: string;
  #draftName: string | undefined;
  #saved: Values;
  #current: Values;

  constructor(saved: Values, draftName?: string) {
    const draft = draftName ? readDraft<Values>(draftName) : null;
    this.restored = draft?.values;
    this.idempotencyKey = draft?.idempotencyKey ?? newIdempotencyKey();
    this.#draftName = draftName;
    this.#saved = structuredClone(saved);
    this.#current = { ...this.#saved, ...draft?.values };
  }

  get saved(): Values {
    return this.#saved;
  }

  isDirty(): boolean {
    return fingerprint(this.#current) !== fingerprint(this.#saved);
  }

  change(values: Values): void {
    this.#current = values;
    if (!this.#draftName) return;
    if (this.isDirty()) writeDraft(this.#draftName, { values, idempotencyKey: this.idempotencyKey });
    else removeDraft(this.#draftName);
  }

  /** After a definite answer. Until then a retry keeps the key, so that it cannot save twice. */
  renewKey(): void {
    this.idempotencyKey = newIdempotencyKey();
    this.change(this.#current);
  }

  /** Starts afresh from `saved`. */
  settle(saved: Values): void {
    this.#saved = structuredClone(saved);
    this.#current = this.#saved;
    this.renewKey();
  }

  discard(): void {
    this.settle(this.#saved);
  }
}
