import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { clockTime } from '../../domain/dates';
import { type Loopback, type MockReply, serveOnLoopback } from '../remote/loopback';
import type { SampleTransfer } from './client';
import type { Account } from './replies';

interface Row {
  id: string;
  transaction_date: string;
}

/** What one token sees. */
export interface MockCompany {
  accounts: Account[];
  /** In the order in which SePay learnt of them. */
  rows: Row[];
  calls: { url: URL; at: number }[];
  /** Runs before each answer, and may give another in its place. */
  intercept?: (url: URL) => MockReply | undefined | Promise<MockReply | undefined>;
  /** Adds a transfer. `fields` replace SePay's own. */
  add(transfer: SampleTransfer, fields?: object): void;
}

export interface MockSepay extends Loopback {
  company(token: string): MockCompany;
}

function newCompany(accounts: Account[]): MockCompany {
  const rows: Row[] = [];
  function add({ account_number, bank_name, amount, note }: SampleTransfer, fields?: object): void {
    const id = randomUUID();
    const row = {
      id,
      transaction_date: clockTime(new Date()),
      account_number,
      bank_brand_name: bank_name,
      transfer_type: amount < 0 ? 'out' : 'in',
      amount_in: Math.max(amount, 0),
      amount_out: Math.max(-amount, 0),
      accumulated: 0,
      transaction_content: note,
      reference_number: `FT${id.slice(0, 8).toUpperCase()}`,
    };
    rows.push({ ...row, ...fields });
  }
  return { accounts, rows, calls: [], add };
}

function paged(all: readonly object[], query: URLSearchParams): MockReply {
  const size = Number(query.get('per_page'));
  const end = size * Number(query.get('page'));
  const meta = { pagination: { has_more: end < all.length } };
  return { status: 200, body: { status: 'success', data: all.slice(end - size, end), meta } };
}

function transfersOf({ rows }: MockCompany, query: URLSearchParams): Row[] {
  return rows
    .slice(rows.findIndex(({ id }) => id === query.get('since_id')) + 1)
    .filter((row) => row.transaction_date >= (query.get('transaction_date_from') ?? ''))
    .toSorted((a, b) => a.transaction_date.localeCompare(b.transaction_date));
}

/** A stand-in for SePay. `accountsOf` gives the accounts of a token that `company` was never asked for, if it is good. */
export async function startMockSepay(
  accountsOf: (token: string) => Promise<Account[] | undefined>,
): Promise<MockSepay> {
  const companies = new Map<string, MockCompany>();

  function company(token: string, accounts: Account[] = []): MockCompany {
    const known = companies.get(token) ?? newCompany(accounts);
    companies.set(token, known);
    return known;
  }

  async function answer(request: IncomingMessage): Promise<MockReply> {
    const url = new URL(request.url ?? '', 'http://127.0.0.1');
    const token = request.headers.authorization?.replace('Bearer ', '') ?? '';
    const accounts = (await accountsOf(token)) ?? companies.get(token)?.accounts;
    // It echoes the token, which a client must not pass on.
    if (!accounts) return { status: 401, body: { status: 'error', message: `Unknown token ${token}` } };
    const caller = company(token, accounts);
    caller.calls.push({ url, at: Date.now() });
    const instead = await caller.intercept?.(url);
    if (instead) return instead;

    switch (url.pathname) {
      case '/v2/bank-accounts':
        return paged(
          accounts.map(({ account_number, bank_name }) => ({ account_number, bank_short_name: bank_name })),
          url.searchParams,
        );
      case '/v2/transactions':
        return paged(transfersOf(caller, url.searchParams), url.searchParams);
      case '/v2/sample-transfers':
        caller.add((await json(request)) as SampleTransfer);
        return { status: 200, body: {} };
      default:
        return { status: 404, body: '<html>Not Found</html>' };
    }
  }

  return { ...(await serveOnLoopback(answer)), company };
}
