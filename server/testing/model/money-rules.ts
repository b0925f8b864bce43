import { amountsOf, total } from './amounts';
import type { Books, Charge, Posted } from './books';
import type { World } from './world';

const gross = ({ net, tax }: Charge) => net + tax;
const ratesOf = (order: Posted) => [...new Set(order.lines.map(({ vat }) => vat))].toSorted((a, b) => a - b);

function leftOf(books: Books, order: Posted): Charge[] {
  const named = books.documents.filter(({ settles }) => settles === order.id);
  return [...order.lines, ...named.flatMap(({ charges = [] }) => charges)];
}

/** Whether the order can take this credit: in all, before VAT, and at each of its rates. */
function fitsCharges(books: Books, order: Posted, credit: Charge[]): boolean {
  const left = leftOf(books, order);
  const measures = [
    gross,
    ({ vat, net }: Charge) => (vat === null ? 0 : net),
    ...ratesOf(order).map((rate) => (charge: Charge) => (charge.vat === rate ? charge.net : 0)),
  ];
  return measures.every((measure) => total(credit, measure) <= Math.max(total(left, measure), 0));
}

/** After a loose write-off that may have covered the debit, a credit is at most what is owed and what was paid. */
export function sparesWriteOffs(books: Books, order: Posted, credit: number): boolean {
  const writeOff = books.documents
    .slice(books.documents.indexOf(order))
    .filter(({ path, party, settles }) => path === '/debt-adjustments' && party === order.party && !settles)
    .find(({ isWriteOff, debt, shares }) => isWriteOff && debt < 0 && (!shares || shares.get(order.id) > 0));
  if (!writeOff) return true;
  const isWalkIn = writeOff.shares !== undefined;
  const owed = isWalkIn ? books.openOn(order) : Math.max(books.debtOf(order.party), 0);
  return credit <= owed + refundableOn(books, order, isWalkIn);
}

export function fitsOrder(books: Books, order: Posted, credit: Charge[]): boolean {
  return fitsCharges(books, order, credit) && sparesWriteOffs(books, order, total(credit, gross));
}

/** The order's rate that can take the largest rebate, and the lower one in a tie. */
export function usualRate(books: Books, order: Posted): number {
  const largestAt = (vat: number) => {
    let [fits, fails] = [0, 2 ** 40];
    while (fails - fits > 1) {
      const net = Math.floor((fits + fails) / 2);
      const [{ tax }] = amountsOf([{ quantity: 1_000, price: net, vat }]);
      if (fitsCharges(books, order, [{ vat, net, tax }])) fits = net;
      else fails = net;
    }
    return fits;
  };
  return ratesOf(order).toSorted((a, b) => largestAt(b) - largestAt(a))[0];
}

/** The least that a party owed, or with a `sign` of −1 had in advance, at the end of any day from `date` on. */
export function lowestBalance(books: Books, party: number, date: string, sign: number): number {
  const changes = [
    ...books.documents,
    ...books.undone.flatMap(({ document, date: day }) => [
      document,
      { ...document, date: day, debt: -document.debt },
    ]),
  ].filter((change) => change.party === party);
  const days = [date, ...changes.map((change) => change.date).filter((day) => day > date)];
  return Math.min(
    ...days.map((day) => sign * total(changes, (change) => (change.date <= day ? change.debt : 0))),
  );
}

/** A new credit on the walk-in row that names no order pays what is owed there, oldest first. */
export function shareOut({ books, shop }: World, credit: Posted, refunded = 0): Posted {
  if (credit.party !== shop.walkIn.id || credit.debt >= 0 || credit.settles) return credit;
  const debits = books.documents
    .filter(({ party, debt }) => party === credit.party && debt > 0)
    .toSorted((a, b) => a.date.localeCompare(b.date));
  const isOrder = ({ path }: Posted) => path === '/orders';
  const open = (debit: Posted) => books.openOn(debit);
  // The other debits are owed only as far as the debt exceeds the orders, and the oldest of them least.
  let covered = Math.max(total(debits, open) - books.debtOf(credit.party), 0);
  let left = Math.max(-credit.debt - refunded, 0);
  const shares = new Map<number, number>();
  for (const debit of debits) {
    const paid = isOrder(debit) ? 0 : Math.min(covered, open(debit));
    const part = Math.min(left, open(debit) - paid);
    [covered, left] = [covered - paid, left - part];
    if (isOrder(debit)) shares.set(debit.id, part);
  }
  return { ...credit, shares };
}

/** What was paid for a document or its returns, and for a party with an account what loose payments cover of it. */
export function refundableOn(books: Books, document: Posted, isWalkIn: boolean): number {
  const returns = books.undone
    .map((undone) => undone.document)
    .filter(({ path, settles }) => path === '/warranty_refund' && settles === document.id);
  const ids = [document, ...returns].map(({ id }) => id);
  const vouchers = books.documents.filter(
    ({ path, party }) => path === '/abilities' && party === document.party,
  );
  const named = total(vouchers, ({ settles, debt, shares }) =>
    ids.includes(settles) ? -debt : (shares?.get(document.id) ?? 0),
  );
  if (document.debt <= 0) return document.debt < 0 ? Math.max(-named, 0) : 0;
  const covered = books.openOn(document) - (document.debt - books.paidOn(document, isWalkIn));
  const isEarlier = (other: Posted) => books.documents.indexOf(other) < books.documents.indexOf(document);
  const advance = Math.max(
    -books.sum('debt', (other) => other.party === document.party && isEarlier(other)),
    0,
  );
  const paidSince = total(vouchers, (voucher) => (isEarlier(voucher) ? 0 : -voucher.debt));
  const money = Math.min(
    advance + paidSince,
    total(vouchers, ({ debt }) => -debt),
  );
  const loose = Math.min(covered, money - named);
  return Math.max(named + Math.max(loose, 0), 0);
}
