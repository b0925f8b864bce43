import { sumBy } from '../../../../domain/arithmetic';
import { LINK_DAYS } from '../../../../domain/bank-lines';
import { groupBy } from '../../../../domain/collections';
import { addDays, type Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { likenessTo, pairUp, type Report } from './identity';
import { squeezed } from './notes';

// One source has a transfer's fee in its row, and another lists it apart, under a note and a reference of its own.

type Whole = Report & { fee: Dong };

const WITH_VAT = 1.1;

export const hasFee = ({ amount, fee }: Whole): boolean => fee !== 0 && fee !== amount;

export function withoutFee<Row extends Whole>(whole: Row): Row {
  const balance = whole.balance === null ? null : whole.balance - whole.fee;
  return { ...whole, amount: whole.amount - whole.fee, fee: 0, balance, has_own_balance: 0 };
}

/** A fee as the charge and its tax. */
export function feeParts(fee: Dong): [Dong, Dong] {
  const net = Math.round(fee / WITH_VAT);
  return [net, fee - net];
}

const daysAfter = (day: Day): Day[] => Array.from({ length: LINK_DAYS }, (_, at) => addDays(day, at + 1));

interface Wanted extends Pick<Report, 'date' | 'reference'> {
  fee: Dong;
  /** Of the transfer, where the source that is searched has it without the fee, and so owes that. */
  apartOn?: Day;
}

const names = ({ reference, note }: Report, wanted: Wanted): boolean => {
  const named = squeezed(wanted.reference);
  return (
    named !== '' && (squeezed(reference) === named || (named.length > 5 && squeezed(note).includes(named)))
  );
};

/**
 * The reports that are each fee, as one row or as the charge and its tax. Each is given out once, first to the fees of
 * its own day. A later day, or one of the two parts alone, counts only where there is reason to expect it.
 */
export function findFees<Apart extends Report>(
  wanted: readonly Wanted[],
  reports: readonly Apart[],
): Apart[][] {
  const free = groupBy(reports, ({ date, amount }) => `${date} ${amount}`);
  const found = wanted.map((): Apart[] => []);
  function seek(isSure: boolean, daysOf: (day: Day) => Day[], ways: (fee: Dong) => Dong[][]): void {
    for (const [at, one] of wanted.entries()) {
      const own = found[at] ?? [];
      const fits = (report: Apart): boolean => isSure || one.apartOn !== undefined || names(report, one);
      for (const day of [one.apartOn ?? one.date, one.date].flatMap(daysOf))
        for (const amounts of own.length === 0 ? ways(one.fee) : []) {
          const groups = amounts.map((amount) => free.get(`${day} ${amount}`) ?? []);
          if (own.length === 0 && groups.every((group) => group.some(fits)))
            own.push(...groups.flatMap((group) => group.splice(group.findIndex(fits), 1)));
        }
    }
  }
  const inFull = (fee: Dong): Dong[][] => [[fee], feeParts(fee)];
  seek(true, (day) => [day], inFull);
  seek(false, daysAfter, inFull);
  seek(
    false,
    (day) => [day, ...daysAfter(day)],
    (fee) => feeParts(fee).map((part) => [part]),
  );
  return found;
}

const MAX_FLAT_FEE = 55_000;
const MAX_FEE_SHARE = 0.001;

/** A larger difference is another payment: those of one batch may share their reference and their note. */
const couldBeFee = (fee: Dong, { amount }: Report): boolean =>
  fee < 0 && -fee < Math.abs(amount) && -fee <= Math.max(MAX_FLAT_FEE, Math.abs(amount) * MAX_FEE_SHARE);

/**
 * A source without a column for it may have the fee inside an amount. Gives, for each such whole, the report of its
 * transfer alone: one of that day and note, which has its reference or whose difference is among `fees`.
 */
export function hiddenFees<One extends Whole, Apart extends Report>(
  wholes: readonly One[],
  transfers: readonly Apart[],
  fees: readonly Report[],
): Map<One, Apart> {
  const ofDay = groupBy(transfers, ({ date }) => date);
  const listed = new Set(fees.map(({ date, amount }) => `${date} ${amount}`));
  const isListed = (fee: Dong, date: Day): boolean =>
    [date, ...daysAfter(date)].some((day) =>
      [[fee], feeParts(fee)].some((amounts) => amounts.every((amount) => listed.has(`${day} ${amount}`))),
    );
  const likeness = likenessTo();
  const found = new Map<One, Apart>();
  for (const whole of wholes.filter(({ fee }) => fee === 0)) {
    const group = ofDay.get(whole.date) ?? [];
    const at = group.findIndex((apart) => {
      const fee = whole.amount - apart.amount;
      const alike = couldBeFee(fee, apart) && likeness(whole, apart);
      return alike && ((alike === 'reference' && apart.source !== whole.source) || isListed(fee, whole.date));
    });
    for (const apart of at < 0 ? [] : group.splice(at, 1)) found.set(whole, apart);
  }
  return found;
}

interface Awaited {
  transfer: boolean;
  /** What of the fee has not come apart yet. */
  fee: Dong;
  /** This source has brought the transfer before, without its fee. */
  isOwed: boolean;
}

/** The reports that stored lines include already, as their transfer or their fee. The reports are of one source. */
export function partsOf<New extends Report, Old extends Whole>(
  reports: readonly New[],
  stored: readonly Old[],
  awaited: (line: Old) => Awaited = ({ fee }) => ({ transfer: true, fee, isOwed: false }),
): { line: Old; transfer?: New; fees: New[] }[] {
  const lines = stored.filter(({ fee }) => fee !== 0);
  const halves = lines
    .filter((line) => hasFee(line) && awaited(line).transfer)
    .map((line) => ({ ...withoutFee(line), line }));
  const pairs = pairUp(reports, halves);
  const transfers = new Map([...pairs].map(([report, { line }]) => [line, report]));
  const fees = findFees(
    lines.map((line) => {
      const { fee, isOwed } = awaited(line);
      return { ...line, fee, apartOn: transfers.get(line)?.date ?? (isOwed ? line.date : undefined) };
    }),
    reports.filter((report) => !pairs.has(report)),
  );
  return lines.map((line, at) => ({ line, transfer: transfers.get(line), fees: fees[at] ?? [] }));
}

type Fed = Whole & { fee_feed_id: string | null };

/** What of a line's fee a feed has yet to bring. */
export function unfedFee({ fee, fee_feed_id }: Fed): Dong {
  if (fee_feed_id === null) return fee;
  const ids = fee_feed_id.split('\n');
  return sumBy([0, 1], (at) => (ids[at] === '' ? (feeParts(fee)[at] ?? 0) : 0));
}

/** A line's `fee_feed_id` once these reports of its fee have come. */
export function feeFeedIds(line: Fed, fees: readonly (Report & { feed_id: string | null })[]): string | null {
  if (fees.length === 0) return line.fee_feed_id;
  const ids = fees.map(({ feed_id }) => feed_id);
  const missing = unfedFee(line) - sumBy(fees, ({ amount }) => amount);
  const former = line.fee_feed_id?.split('\n').filter(Boolean) ?? [];
  if (missing === 0 || former.length > 0) return [...former, ...ids].join('\n');
  return (missing === feeParts(line.fee)[0] ? ['', ...ids] : [...ids, '']).join('\n');
}
