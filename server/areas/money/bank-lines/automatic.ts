import { LINK_DAYS, type OpenReason } from '../../../../domain/bank-lines';
import { groupBy } from '../../../../domain/collections';
import { addDays, daysBetween } from '../../../../domain/dates';
import { findPaymentCodes } from '../../../../domain/payment-codes';
import type { Db } from '../../../db/types';
import type { Context } from '../../../http/context';
import { inBatches } from '../../../intake/pace';
import { createVoucher } from '../vouchers';
import type { Account } from './accounts';
import { type Payee, payeesOf } from './codes';
import { addLinks, type Link, type Unlinked, unlinkedEntries, unlinkedIn } from './links';
import { bookedInOtherStores } from './other-stores';
import { bankLines, dateReason, type Line, loadLines } from './queries';

// The only thing that posts by itself: money in, whose note has one code of this store.

interface Coded {
  line: Line;
  payee: Payee;
}

/** Whom a line pays, or why it stays open. There is nothing to say of another business's code. */
function verdictOn(line: Line, payees: readonly (Payee | undefined)[]): Payee | OpenReason | null {
  const [payee] = payees;
  if (!payees.some(Boolean)) return null;
  if (!payee || payees.length > 1) return 'several_codes';
  if (payee.store_id !== line.store_id) return 'code_of_other_store';
  if (line.amount < 0) return 'code_on_money_out';
  if (payee.status === 'draft') return 'order_is_draft';
  return payee.status === 'cancelled' ? 'order_is_cancelled' : payee;
}

/** Which vouchers of its agent a line may be, the surest first, so that no line takes one that fits another better. */
const FITS: ((payee: Payee, voucher: Unlinked) => boolean)[] = [
  ({ order_id }, { paid_document_id }) => order_id === paid_document_id,
  ({ order_id, is_default }, { paid_document_id }) =>
    order_id !== undefined && !is_default && paid_document_id === null,
  ({ order_id }, { paid_document_id }) => order_id === undefined && paid_document_id === null,
  ({ order_id }) => order_id === undefined,
];

/** The vouchers that someone has typed for these lines already. */
async function typedFor(db: Db, coded: readonly Coded[]): Promise<Map<Line, Unlinked>> {
  const typed = new Map<Line, Unlinked>();
  const byDate = coded.toSorted((a, b) => a.line.date.localeCompare(b.line.date));
  const [first, last] = [byDate[0]?.line, byDate.at(-1)?.line];
  if (!first || !last) return typed;
  const range = { start: addDays(first.date, -LINK_DAYS), end: addDays(last.date, LINK_DAYS) };
  const groups = groupBy(
    await unlinkedIn(db, first, range).execute(),
    ({ party_id, amount }) => `${party_id} ${amount}`,
  );

  for (const fits of FITS) {
    // After those of the same day, the oldest that is in reach: that leaves most for the later lines.
    for (const days of [0, LINK_DAYS]) {
      for (const { line, payee } of byDate.filter((one) => !typed.has(one.line))) {
        const group = groups.get(`${payee.agency_id} ${line.amount}`) ?? [];
        const at = group.findIndex(
          (one) => fits(payee, one) && Math.abs(daysBetween(one.date, line.date)) <= days,
        );
        for (const voucher of at < 0 ? [] : group.splice(at, 1)) typed.set(line, voucher);
      }
    }
  }
  return typed;
}

async function postReceipt(context: Context, { line, payee }: Coded): Promise<Link> {
  const { store_id, fund_id, date, note, amount } = line;
  const { agency_id, order_id, name } = payee;
  const terms = { store_id, fund_id, date, note, name, agency_id, order_id };
  const { id } = await createVoucher(context, { ...terms, type: 'receipt_voucher', value: amount });
  return { document_id: id, amount, is_posted: 1 };
}

/** While a line waited, someone may have typed its money: later than a link reaches, or in another fund or amount. */
async function mayBeTyped(db: Db, { line, payee }: Coded, taken: ReadonlySet<number>): Promise<boolean> {
  const { agency_id, order_id = 0, is_default } = payee;
  const vouchers = await unlinkedEntries(db)
    .select('d.id')
    .where((eb) =>
      eb.and({ 'd.store_id': line.store_id, 'd.party_id': agency_id, 'd.kind': 'receipt_voucher' }),
    )
    .where((eb) => {
      const alike = eb
        .and({ 'e.fund_id': line.fund_id, 'e.amount': line.amount })
        .and('e.date', '>=', addDays(line.date, -LINK_DAYS));
      return eb.or([eb('d.paid_document_id', '=', order_id), ...(is_default ? [] : [alike])]);
    })
    .execute();
  return vouchers.some(({ id }) => !taken.has(id));
}

/** Why a line that links to no voucher may still be money that is in the books. */
async function doubtAbout(
  db: Db,
  one: Coded,
  taken: ReadonlySet<number>,
  haveWaited: boolean,
): Promise<OpenReason | null> {
  const { line, payee } = one;
  if (payee.owed === undefined)
    return haveWaited && (await mayBeTyped(db, one, taken)) ? 'may_be_typed' : null;
  // A counter sale's money is on its receipts already.
  if (line.amount > payee.owed) return 'sale_is_paid';
  payee.owed -= line.amount;
  return null;
}

async function leaveOpen(db: Db, line: Line, reason: OpenReason | null): Promise<void> {
  if (reason !== line.reason)
    await db.updateTable('bank_lines').set({ reason }).where('id', '=', line.id).execute();
}

/** Books those of an account's open lines that their codes settle, and gives their number. */
export async function matchByCode(
  context: Context,
  { store }: Account,
  lines: readonly Line[],
  { haveWaited = false } = {},
): Promise<number> {
  const { db } = context;
  const codes = lines.map(({ note }) => findPaymentCodes(note));
  const payees = await payeesOf(db, store.id, codes.flat());
  const payable: Coded[] = [];
  for (const [at, line] of lines.entries()) {
    const verdict = verdictOn(
      line,
      (codes[at] ?? []).map(({ code }) => payees.get(code)),
    );
    if (verdict === null || typeof verdict === 'string') await leaveOpen(db, line, verdict);
    else if (dateReason(line.date, store.books_locked_until)) await leaveOpen(db, line, 'code_is_waiting');
    else payable.push({ line, payee: verdict });
  }
  const elsewhere = await bookedInOtherStores(
    db,
    payable.map(({ line }) => line),
  );
  const coded: Coded[] = [];
  for (const one of payable) {
    if (elsewhere.has(one.line.id)) await leaveOpen(db, one.line, 'booked_in_other_store');
    else coded.push(one);
  }

  const typed = await typedFor(db, coded);
  const taken = new Set([...typed.values()].map(({ id }) => id));
  const booked: Coded[] = [];
  for (const one of coded) {
    const doubt = typed.has(one.line) ? null : await doubtAbout(db, one, taken, haveWaited);
    if (doubt) await leaveOpen(db, one.line, doubt);
    else booked.push(one);
  }
  context.meter?.begin('working', booked.length);
  await inBatches(
    booked,
    async (batch) => {
      const ids = batch.map(({ line }) => line.id);
      const before = await loadLines(context, ids);
      for (const one of batch) {
        const voucher = typed.get(one.line);
        const link: Link = voucher
          ? { document_id: voucher.id, amount: voucher.amount, is_posted: 0 }
          : await postReceipt(context, one);
        await addLinks(db, one.line, [link]);
      }
      await db
        .updateTable('bank_lines')
        .set({ status: 'matched', reason: null })
        .where('id', 'in', ids)
        .execute();
      const after = await loadLines(context, ids);
      await bankLines.savedAll(
        context,
        after.map((line, at) => ({ before: before[at], after: line })),
      );
    },
    context,
  );
  return booked.length;
}
