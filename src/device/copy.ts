import { hasStatus } from '../providers/apiError';
import { dataProvider } from '../providers/dataProvider';
import { type Observable, observable } from '../providers/observable';
import { getSession } from '../providers/session';
import { Contents, offered } from './contents';
import type { CopyKey, Part } from './database';
import { isKeeping } from './queue';
import { rulesOf } from './rules';
import { submitSale } from './sales';
import { readCopy, writeCopy } from './storedCopies';
import type { Catalogue, Device } from './types';

const PAGE_MS = 30_000;

export interface CopyState {
  catalogue?: Catalogue;
  /** Not for sales staff, who have no counter. */
  device?: Device;
  /** Why there is no copy yet. */
  error?: unknown;
}

/** Follows one store's changes, in memory and in the device's storage. */
export class Copy {
  readonly state: Observable<CopyState> = observable({});
  private readonly key: CopyKey;
  private readonly hasCounter: boolean;
  private contents = new Contents();
  private latest: Promise<void>;
  private pending = 0;

  constructor(key: CopyKey, hasCounter: boolean) {
    this.key = key;
    this.hasCounter = hasCounter;
    this.latest = readCopy(key).then(
      (parts) => {
        for (const part of parts) this.contents.apply(part);
        this.publish();
      },
      () => isKeeping.set(false),
    );
  }

  get isBusy(): boolean {
    return this.pending > 0;
  }

  /** It never fails: a copy that cannot be brought up to date still serves. */
  readonly refresh = (): Promise<void> => {
    this.pending += 1;
    this.latest = this.latest
      .then(() => this.follow(this.contents))
      .catch((error: unknown) =>
        hasStatus(error, 410) ? this.follow(new Contents()) : Promise.reject(error),
      )
      .catch((error: unknown) => {
        if (!this.state.get().catalogue) this.state.set({ error });
      })
      .finally(() => (this.pending -= 1));
    return this.latest;
  };

  private async fetchParts(cursor: string | undefined): Promise<Part[]> {
    const [userId, store_id] = this.key;
    const parts: Part[] = [];
    const read = async <Reply>(call: (signal: AbortSignal) => Promise<{ data: Reply }>): Promise<Reply> => {
      const { data } = await call(AbortSignal.timeout(PAGE_MS));
      if (getSession().user?.id !== userId) throw new Error('Another account has signed in');
      return data;
    };
    for (let hasMore = true; hasMore;) {
      const query = { store_id, after: parts.at(-1)?.cursor ?? cursor };
      const page = await read((signal) => dataProvider.read('/counter/changes', { query, signal }));
      const setup =
        page.terms && this.hasCounter
          ? await read((signal) => dataProvider.read('/counter/setup', { query: { store_id }, signal }))
          : undefined;
      parts.push({ ...page, setup });
      hasMore = page.has_more;
    }
    return parts;
  }

  /** The pages are applied together, so that no sale is priced by half a change. */
  private async follow(contents: Contents): Promise<void> {
    const after = contents.cursor;
    const parts = await this.fetchParts(after);
    if (parts.at(-1)?.cursor === after) return;
    for (const part of parts) contents.apply(part);
    this.contents = contents;
    const written = writeCopy(this.key, after, parts, () => contents.whole());
    await written.then(
      () => isKeeping.set(true),
      () => isKeeping.set(false),
    );
    this.publish();
  }

  private publish(): void {
    const { contents, refresh } = this;
    const { terms, setup, products, customers } = contents;
    if (!terms) return;
    const catalogue: Catalogue = {
      is_company: terms.is_company,
      product(id) {
        const product = products.get(id);
        return product && offered(product);
      },
      findByCode: (code) => contents.findByCode(code),
      search: (text, limit) =>
        products.search(text, limit, (own) => !own.off_sale).map((own) => offered(own)),
      customer: (id) => customers.get(id),
      searchCustomers: (text, limit) => contents.searchCustomers(text, limit),
      rules: (sale) => rulesOf(contents, terms, this.key[1], sale),
      refresh,
    };
    const device: Device | undefined = setup && {
      ...catalogue,
      setup,
      submit: (sale) => submitSale(sale, { ...catalogue, setup }),
    };
    this.state.set({ catalogue, device });
  }
}
