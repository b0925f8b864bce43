import type { z } from 'zod';
import type { FeedFailure } from '../../domain/bank-feeds';
import type { Day } from '../../domain/dates';
import type { Dong } from '../../domain/money';
import { request } from '../remote/request';
import { Account, type Page, pageOf, Transfer } from './replies';

const PER_PAGE = 100;
const MAX_ACCOUNT_PAGES = 10;
const TIMEOUT_MS = 10_000;
const USUAL_PAUSE_MS = 5_000;

type Failure = Exclude<FeedFailure, 'not_recorded'>;

/** It holds none of SePay's words, which could repeat the token. */
export class SepayError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure);
    this.failure = failure;
  }
}

/** Keeps all calls from this address within SePay's limit. */
export interface Pace {
  /** Resolves when a call may go. */
  turn(): Promise<void>;
  pause(ms: number): Promise<void>;
}

export interface SampleTransfer {
  account_number: string;
  bank_name: string;
  amount: Dong;
  note: string;
}

export interface Sepay {
  accounts(): Promise<Account[]>;
  /** Oldest first: those that SePay learnt of after the one named, or else all from a day on. */
  transfers(where: { since_id: string | null; from: Day; page: number }): Promise<Page<Transfer>>;
  /** Only the mock has this. */
  addSample(transfer: SampleTransfer): Promise<void>;
}

/** `Retry-After` is a number of seconds or a date. */
function pauseOf(header: string | null): number {
  const text = header ?? '';
  const ms = /^\d+(\.\d+)?$/.test(text) ? Number(text) * 1_000 : Date.parse(text) - Date.now();
  return ms >= 0 ? ms : USUAL_PAUSE_MS;
}

function read<Payload>(text: string, payload: z.ZodType<Payload>): Payload {
  try {
    return payload.parse(JSON.parse(text));
  } catch {
    throw new SepayError('unreadable');
  }
}

export function connectSepay(baseUrl: string, token: string, pace: Pace, timeoutMs = TIMEOUT_MS): Sepay {
  async function call(path: string, init?: RequestInit): Promise<string> {
    await pace.turn();
    const { status, headers, text } = await request(
      `${baseUrl.replace(/\/+$/, '')}/v2${path}`,
      {
        ...init,
        headers: { accept: 'application/json', authorization: `Bearer ${token}` },
        signal: AbortSignal.timeout(timeoutMs),
      },
      () => new SepayError('no_answer'),
    );
    if (status === 200) return text;
    if (status === 429 || headers.has('retry-after')) {
      await pace.pause(pauseOf(headers.get('retry-after')));
      throw new SepayError('busy');
    }
    if (status === 401 || status === 403) throw new SepayError('token_refused');
    throw new SepayError(status >= 500 ? 'no_answer' : 'unreadable');
  }

  async function list<Item>(path: string, item: z.ZodType<Item>, page: number, filters?: object) {
    const query = new URLSearchParams({ per_page: String(PER_PAGE), page: String(page), ...filters });
    return read(await call(`${path}?${query}`), pageOf(item));
  }

  return {
    async accounts() {
      const accounts: Account[] = [];
      for (let page = 1; page <= MAX_ACCOUNT_PAGES; page++) {
        const { items, hasMore } = await list('/bank-accounts', Account, page);
        accounts.push(...items);
        if (!hasMore) return accounts;
      }
      throw new SepayError('unreadable');
    },
    transfers: ({ since_id, from, page }) =>
      list('/transactions', Transfer, page, {
        transaction_date_sort: 'asc',
        ...(since_id ? { since_id } : { transaction_date_from: `${from} 00:00:00` }),
      }),
    async addSample(transfer) {
      await call('/sample-transfers', { method: 'POST', body: JSON.stringify(transfer) });
    },
  };
}
