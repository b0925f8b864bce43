import { sumBy } from '../../../../domain/arithmetic';
import { LINK_DAYS } from '../../../../domain/bank-lines';
import { distinct } from '../../../../domain/collections';
import { addDays } from '../../../../domain/dates';
import { type Dong, formatMoney } from '../../../../domain/money';
import type { Row } from '../../../db/types';
import { demand } from '../../../http/access';
import type { Context } from '../../../http/context';
import { lockStoreOf, lockStoresOf } from '../../../http/scope';
import { conflict, invalid, invalidFields, Refusal } from '../../../messages/refusals';
import { label } from '../../../messages/translate';
import { cancelDocument, type Document } from '../../../documents';
import { findFund } from '../funds';
import { createVoucher, moveFunds, namedParty, voucherType } from '../vouchers';
import { addLinks, type Link, remainderOf, unlinkedIn } from './links';
import { bookedInOtherStores } from './other-stores';
import { bankLines, type LineView } from './queries';
import type { LineMatch } from './schema';

type Target = Omit<LineMatch, 'parts'>;

const TARGETS = ['agency_id', 'supplier_id', 'category', 'other_fund_id', 'voucher_id'] as const;

async function lockLine(context: Context, id: number): Promise<LineView> {
  await lockStoreOf(context, 'bank_lines', id);
  return bankLines.load(context, id);
}

/** Of two people who match one line, the second is refused here. */
async function lockOpenLine(context: Context, id: number): Promise<LineView> {
  const line = await lockLine(context, id);
  if (line.status !== 'open') throw conflict('line_is_not_open');
  return line;
}

async function setState(
  context: Context,
  before: LineView,
  state: Pick<Row<'bank_lines'>, 'status' | 'reason'>,
): Promise<LineView> {
  await context.db.updateTable('bank_lines').set(state).where('id', '=', before.id).execute();
  return bankLines.changed(context, before);
}

async function linkVoucher({ db }: Context, line: LineView, id: number, amount: Dong): Promise<Link> {
  const voucher = await unlinkedIn(db, line, {}).where('e.document_id', '=', id).executeTakeFirst();
  if (!voucher) throw invalid('voucher_id', 'voucher_not_linkable');
  if (voucher.amount !== amount) {
    const figures = { stated: formatMoney(voucher.amount), expected: formatMoney(amount) };
    throw invalid('voucher_id', 'voucher_amount_differs', { code: voucher.code, ...figures });
  }
  return { document_id: id, amount, is_posted: 0 };
}

/** Gives the id of a new voucher or move that changes the line's fund by `amount`. */
async function post(context: Context, line: LineView, target: Target, amount: Dong): Promise<number> {
  const { store_id, fund_id, date, note } = line;
  const terms = { store_id, date, note, value: Math.abs(amount) };
  if (target.other_fund_id != null) {
    const other = await findFund(context.db, store_id, { fund_id: target.other_fund_id }, 'other_fund_id');
    if (other.id === fund_id) throw invalid('other_fund_id', 'same_fund');
    const [from_fund_id, to_fund_id] = amount > 0 ? [other.id, fund_id] : [fund_id, other.id];
    return (await moveFunds(context, { ...terms, from_fund_id, to_fund_id })).id;
  }
  const name = (await namedParty(context, store_id, target))?.name ?? line.payer_name ?? line.fund_name;
  const type = amount > 0 ? 'receipt_voucher' : 'payment_voucher';
  return (await createVoucher(context, { ...target, ...terms, fund_id, name, type })).id;
}

/** An order says whose it is. */
async function withAgent({ db }: Context, { store_id }: LineView, target: Target): Promise<Target> {
  const { order_id: id } = target;
  if (id == null || TARGETS.some((name) => target[name] != null)) return target;
  const order = await db
    .selectFrom('documents')
    .select('party_id')
    .where((eb) => eb.and({ id, store_id, kind: 'order' }))
    .executeTakeFirst();
  if (!order) throw invalid('order_id', 'unknown_choice');
  return { ...target, agency_id: order.party_id };
}

/** A move between two accounts is on both their statements, and the second line must not post it again. */
async function knownMove(
  { db }: Context,
  line: LineView,
  { other_fund_id }: Target,
  amount: Dong,
): Promise<number | undefined> {
  if (other_fund_id == null) return undefined;
  const range = { start: addDays(line.date, -LINK_DAYS), end: addDays(line.date, LINK_DAYS) };
  const move = await unlinkedIn(db, line, range)
    .where((eb) => eb.and({ 'd.kind': 'fund_move', 'e.amount': amount }))
    .where(amount > 0 ? 'v.fund_id' : 'v.to_fund_id', '=', other_fund_id)
    .executeTakeFirst();
  return move?.id;
}

async function book(context: Context, line: LineView, named: Target, amount: Dong): Promise<void> {
  const target = await withAgent(context, line, named);
  if (TARGETS.filter((name) => target[name] != null).length !== 1) throw invalid('agency_id', 'one_target');
  const voucherId = target.voucher_id ?? (await knownMove(context, line, target, amount));
  const link: Link =
    voucherId == null
      ? { document_id: await post(context, line, target, amount), amount, is_posted: 1 }
      : await linkVoucher(context, line, voucherId, amount);
  await addLinks(context.db, line, [link]);
}

/** Puts a part's refusals under that part's fields. */
function inPart(at: number): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refusal) || error.problems.length === 0) throw error;
    throw invalidFields(error.problems.map((one) => ({ ...one, field: `parts.${at}.${one.field}` })));
  };
}

export async function matchLine(
  context: Context,
  id: number,
  { parts, ...target }: LineMatch,
): Promise<LineView> {
  const line = await lockOpenLine(context, id);
  if ((await bookedInOtherStores(context.db, [line])).has(id)) throw conflict('line_booked_in_other_store');
  const { remainder } = line;
  if (!parts) await book(context, line, target, remainder);
  else {
    if (Object.values(target).some((value) => value != null)) throw invalid('parts', 'one_target');
    const sum = sumBy(parts, ({ value }) => value);
    if (sum !== Math.abs(remainder))
      throw invalid('parts', 'parts_do_not_add_up', {
        stated: formatMoney(sum),
        expected: formatMoney(Math.abs(remainder)),
      });
    for (const [at, { value, ...part }] of parts.entries())
      await book(context, line, part, value * Math.sign(remainder)).catch(inPart(at));
  }
  return setState(context, line, { status: 'matched', reason: null });
}

export async function ignoreLine(context: Context, id: number): Promise<LineView> {
  return setState(context, await lockOpenLine(context, id), { status: 'ignored', reason: null });
}

/** What the match posted is cancelled on its own day, so that no day's figures keep it. */
export async function undoLine(context: Context, id: number): Promise<LineView> {
  const line = await lockLine(context, id);
  if (line.status === 'open' && line.vouchers.length === 0) throw conflict('line_is_open');
  if (line.status !== 'ignored') {
    await context.db.deleteFrom('bank_links').where('line_id', '=', id).execute();
    for (const voucher of line.vouchers.filter(({ is_posted }) => is_posted)) {
      demand(context.actor, 'abilities-delete');
      const reason = label(context.actor.language, 'match_undone');
      await cancelDocument(context, voucherType, voucher.id, { reason, date: voucher.date });
    }
  }
  return setState(context, line, { status: 'open', reason: 'reopened' });
}

/** A cancelled voucher books nothing, so its line waits again. The other parts of a split stand. */
export async function reopenLines(context: Context, { id, kind }: Document): Promise<void> {
  if (!voucherType.kinds.includes(kind)) return;
  const links = await context.db
    .selectFrom('bank_links')
    .select('line_id')
    .where('document_id', '=', id)
    .execute();
  for (const { line_id } of links) {
    const line = await bankLines.load(context, line_id);
    await context.db
      .deleteFrom('bank_links')
      .where((eb) => eb.and({ line_id, document_id: id }))
      .execute();
    const isBooked =
      remainderOf(
        line.amount,
        line.vouchers.filter((voucher) => voucher.id !== id),
      ) === 0;
    await setState(
      context,
      line,
      isBooked ? { status: 'matched', reason: null } : { status: 'open', reason: 'reopened' },
    );
  }
}

/** A feed would bring a deleted line back, and book its code again. */
async function isFed({ db }: Context, { fund_id }: LineView): Promise<boolean> {
  const fed = await db.selectFrom('bank_feed_accounts').select('id').where('fund_id', '=', fund_id).execute();
  return fed.length > 0;
}

/** For a statement that went into the wrong account, or was read with the wrong columns. All or none. */
export async function deleteLines(context: Context, ids: number[]): Promise<void> {
  await lockStoresOf(context, 'bank_lines', ids);
  for (const id of distinct(ids)) {
    const line = await bankLines.load(context, id);
    if (line.vouchers.length > 0) throw conflict('line_has_vouchers');
    if (line.feed_id !== null && (await isFed(context, line))) throw conflict('line_is_fed');
    await bankLines.deleted(context, line);
  }
  const funds = context.db.selectFrom('bank_lines').select('fund_id').where('id', 'in', ids);
  await context.db.deleteFrom('statement_layouts').where('fund_id', 'in', funds).execute();
  await context.db.deleteFrom('bank_lines').where('id', 'in', ids).execute();
}
