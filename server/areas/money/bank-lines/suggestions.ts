import { sql } from 'kysely';
import { sumBy } from '../../../../domain/arithmetic';
import { type Clue, CLUE_WEIGHTS } from '../../../../domain/bank-lines';
import { distinct, groupBy } from '../../../../domain/collections';
import { addDays, daysBetween } from '../../../../domain/dates';
import { formatCode, KINDS } from '../../../../domain/documents';
import { findPaymentCodes } from '../../../../domain/payment-codes';
import { foldText } from '../../../../domain/text';
import { lookUp, orZero } from '../../../db/expressions';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { can } from '../../../http/access';
import { PARTY_FIELD } from '../../catalogue';
import { payeesOf } from './codes';
import { PAYER_ID, unlinkedIn } from './links';
import { squeezed } from './notes';
import { bankLines, dateReason, type LineView } from './queries';
import type { Suggestion } from './schema';

const SHOWN = 5;
const VOUCHER_DAYS = 10;
const MIN_NAME_LENGTH = 5;
const MIN_PATTERN_LENGTH = 5;
/** What a name starts with and a payer leaves out. */
const TITLES =
  /^((dai ly|tap hoa|cua hang|sieu thi|nha hang|nha phan phoi|nha may|quan|cong ty|cty|tnhh|mtv|co phan|cp|tm|dv|thuong mai|ho kinh doanh|hkd|anh|chi|co|chu|bac) )+/;

/** A clue that points to a party, and perhaps to one of its orders or stock-ins. */
interface Lead {
  clue: Clue;
  party_id: number;
  document_id?: number | null;
}

const tradeOf = ({ remainder }: LineView): 'order' | 'stock_in' => (remainder > 0 ? 'order' : 'stock_in');

function selectTrades(db: Db, line: LineView) {
  return db
    .selectFrom('documents as d')
    .select(['d.id as document_id', sql<number>`d.party_id`.as('party_id')])
    .where((eb) => eb.and({ 'd.store_id': line.store_id, 'd.kind': tradeOf(line), 'd.status': 'approved' }))
    .limit(SHOWN);
}

async function byCode(db: Db, line: LineView): Promise<Lead[]> {
  const codes = findPaymentCodes(line.note);
  const payees = await payeesOf(db, line.store_id, codes);
  return codes.flatMap(({ code }): Lead[] => {
    const payee = payees.get(code);
    if (payee?.store_id !== line.store_id) return [];
    const document_id = payee.status === 'approved' && line.remainder > 0 ? payee.order_id : null;
    return [{ clue: 'code_in_note', party_id: payee.agency_id, document_id }];
  });
}

/** `DH000123`, as a bank breaks it up or as a payer shortens it. */
async function byNumber(db: Db, line: LineView): Promise<Lead[]> {
  const { prefix } = KINDS[tradeOf(line)];
  const numbers = [
    ...squeezed(line.note).matchAll(new RegExp(`${prefix}(\\d{6})`, 'gi')),
    ...foldText(line.note).matchAll(new RegExp(`\\b(?:${prefix}|don hang|don)\\W?(\\d{1,9})\\b`, 'gi')),
  ];
  if (numbers.length === 0) return [];
  const codes = numbers.map(([, number]) => formatCode(prefix, Number(number)));
  const trades = await selectTrades(db, line).where('d.code', 'in', codes).execute();
  return trades.map((trade) => ({ ...trade, clue: 'number_in_note' }));
}

function selectParties(db: Db, { store_id }: LineView) {
  return db
    .selectFrom('parties as p')
    .leftJoin('debt_balances as b', 'b.party_id', 'p.id')
    .select(['p.id', 'p.kind', 'p.name', 'p.contact_name', 'p.is_default', orZero('b.debt').as('debt')])
    .where('p.store_id', '=', store_id);
}

async function byNameOrDebt(db: Db, line: LineView): Promise<Lead[]> {
  const written = `${squeezed(line.note)} ${squeezed(line.payer_name)}`;
  const isNamed = (name: string | null): boolean => {
    const own = squeezed(foldText(name ?? '').replace(TITLES, ''));
    return own.length >= MIN_NAME_LENGTH && written.includes(own);
  };
  const kind = line.remainder > 0 ? 'agent' : 'supplier';
  const owed = Math.abs(line.remainder);
  const parties = await selectParties(db, line)
    .where('p.kind', '=', kind)
    .where('p.is_default', '=', 0)
    .execute();
  const named = parties
    .filter(({ name, contact_name }) => isNamed(name) || isNamed(contact_name))
    .slice(0, SHOWN);
  const owing = parties.filter(({ debt }) => debt === owed);
  const debits = db
    .selectFrom('parties as p')
    .innerJoin('debits as t', 't.party_id', 'p.id')
    .select('t.document_id')
    .where((eb) => eb.and({ 'p.store_id': line.store_id, 'p.kind': kind, 't.owed': owed }))
    .where('t.owed', '>', sql.lit(0));
  const trades = await selectTrades(db, line).where('d.id', 'in', debits).orderBy('d.id', 'desc').execute();
  return [
    ...named.map(({ id }): Lead => ({ clue: 'name_in_note', party_id: id })),
    ...owing
      .filter((party, at) => at < SHOWN || named.includes(party))
      .map(({ id }): Lead => ({ clue: 'amount_owed', party_id: id })),
    ...trades.map((trade): Lead => ({ ...trade, clue: 'amount_owed' })),
  ];
}

/** How the latest lines that share a column's value with this one were booked. */
function precedents(db: Db, line: LineView, column: 'payer_account' | 'note_pattern') {
  return db
    .selectFrom('bank_lines as l')
    .innerJoin('bank_links as k', 'k.line_id', 'l.id')
    .innerJoin('documents as d', 'd.id', 'k.document_id')
    .innerJoin('vouchers as v', 'v.document_id', 'd.id')
    .select([PAYER_ID.as('party_id'), lookUp('voucher_categories', 'name', 'v.category_id').as('category')])
    .select(
      sql<number | null>`case when v.fund_id = l.fund_id then v.to_fund_id else v.fund_id end`.as(
        'other_fund_id',
      ),
    )
    .where('l.store_id', '=', line.store_id)
    .where(`l.${column}`, '=', line[column] ?? '')
    .where('k.amount', line.remainder > 0 ? '>' : '<', 0)
    .orderBy('l.id', 'desc')
    .limit(SHOWN)
    .execute();
}

/** One suggestion for each party, with the document that most speaks for. */
async function ofParties(
  { db, actor }: Context,
  line: LineView,
  leads: readonly Lead[],
): Promise<Suggestion[]> {
  if (leads.length === 0) return [];
  const byParty = groupBy(leads, ({ party_id }) => party_id);
  const parties = await selectParties(db, line)
    .where('p.id', 'in', [...byParty.keys()])
    .execute();
  const documents = await db
    .selectFrom('documents')
    .select(['id', 'code', 'date'])
    .where(
      'id',
      'in',
      leads.map(({ document_id }) => document_id ?? 0),
    )
    .execute();
  return parties.map(({ id, kind, name, debt, is_default }) => {
    const own = (byParty.get(id) ?? []).toSorted((a, b) => CLUE_WEIGHTS[b.clue] - CLUE_WEIGHTS[a.clue]);
    const documentId = own.find(({ document_id }) => document_id)?.document_id;
    const document = documents.find((one) => one.id === documentId);
    return {
      kind,
      name,
      code: document?.code ?? null,
      date: document?.date ?? null,
      debt: can(actor, 'debt-list') && !is_default ? debt : null,
      clues: distinct(own.map(({ clue }) => clue)),
      match: { [PARTY_FIELD[kind]]: id, [kind === 'agent' ? 'order_id' : 'receipt_id']: document?.id },
    };
  });
}

type Precedent = Awaited<ReturnType<typeof precedents>>[number] & { clue: Clue };

/** A category or a move, as the last such line had. */
async function ofHabit(db: Db, past: readonly Precedent[]): Promise<Suggestion[]> {
  const last = past.find(({ party_id }) => party_id === null);
  if (!last) return [];
  const { category, other_fund_id, clue } = last;
  const plain = { code: null, date: null, debt: null, clues: [clue] };
  if (category) return [{ ...plain, kind: 'category', name: category, match: { category } }];
  const funds = await db
    .selectFrom('funds')
    .select(['id', 'name'])
    .where('id', '=', other_fund_id ?? 0)
    .execute();
  return funds.map(({ id, name }) => ({ ...plain, kind: 'fund_move', name, match: { other_fund_id: id } }));
}

/** A voucher for the same amount comes first, since posting another would book the money twice. */
async function ofVouchers(db: Db, line: LineView, leads: readonly Lead[]): Promise<Suggestion[]> {
  const range = { start: addDays(line.date, -VOUCHER_DAYS), end: addDays(line.date, VOUCHER_DAYS) };
  const vouchers = await unlinkedIn(db, line, range).where('e.amount', '=', line.remainder).execute();
  const distance = ({ date }: { date: string }): number => Math.abs(daysBetween(date, line.date));
  return vouchers
    .toSorted((a, b) => distance(a) - distance(b))
    .map(({ id, code, date, name, party_id }) => ({
      kind: 'voucher',
      name,
      code,
      date,
      debt: null,
      clues: distinct([
        'same_voucher',
        ...leads.filter((lead) => lead.party_id === party_id).map(({ clue }) => clue),
      ]),
      match: { voucher_id: id },
    }));
}

/** The likeliest first. */
export async function suggestionsFor(context: Context, id: number): Promise<Suggestion[]> {
  const { db } = context;
  const line = await bankLines.load(context, id);
  if (line.status !== 'open') return [];
  const byPayer = line.payer_account ? await precedents(db, line, 'payer_account') : [];
  const byNote =
    line.note_pattern.length >= MIN_PATTERN_LENGTH ? await precedents(db, line, 'note_pattern') : [];
  const leads: Lead[] = [
    ...(await byCode(db, line)),
    ...(await byNumber(db, line)),
    ...byPayer.flatMap(({ party_id }): Lead[] => (party_id ? [{ clue: 'known_payer', party_id }] : [])),
    ...(await byNameOrDebt(db, line)),
  ];
  const past = [
    ...byPayer.map((one): Precedent => ({ ...one, clue: 'known_payer' })),
    ...byNote.map((one): Precedent => ({ ...one, clue: 'same_note' })),
  ];
  const weight = ({ clues }: Suggestion): number => sumBy(clues, (clue) => CLUE_WEIGHTS[clue]);
  const best = (some: Suggestion[], count: number): Suggestion[] =>
    some.toSorted((a, b) => weight(b) - weight(a)).slice(0, count);
  const vouchers = best(await ofVouchers(db, line, leads), 2);
  const posting = dateReason(line.date, line.locked_until)
    ? []
    : [...(await ofParties(context, line, leads)), ...(await ofHabit(db, past))];
  return best([...vouchers, ...posting], SHOWN);
}
