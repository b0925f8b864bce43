import { groupBy } from '../../../../domain/collections';
import type { Day } from '../../../../domain/dates';
import type { Dong } from '../../../../domain/money';
import { pairUp, type Report } from './identity';

// One source has a transfer's fee in its row, and another lists it apart, under a note and a reference of its own.

type Whole = Report & { fee: Dong };

const WITH_VAT = 1.1;

export const hasFee = ({ amount, fee }: Whole): boolean => fee !== 0 && fee !== amount;

export function withoutFee<Row extends Whole>(whole: Row): Row {
  const balance = whole.balance === null ? null : whole.balance - whole.fee;
  return { ...whole, amount: whole.amount - whole.fee, fee: 0, balance, has_own_balance: 0 };
}

/** Gives out each report once: the one that is a fee on one of these days, or the two that are that fee and its tax. */
export function feeFinder<Apart extends Report>(
  reports: readonly Apart[],
): (fee: Dong, ...days: (Day | undefined)[]) => Apart[] {
  const free = groupBy(reports, ({ date, amount }) => `${date} ${amount}`);
  return (fee, ...days) => {
    const net = Math.round(fee / WITH_VAT);
    for (const day of days)
      for (const amounts of [[fee], [net, fee - net]]) {
        const groups = amounts.map((amount) => free.get(`${day} ${amount}`) ?? []);
        if (groups.every((group) => group.length > 0)) return groups.flatMap((group) => group.splice(0, 1));
      }
    return [];
  };
}

/** The reports that stored lines include already, as their transfer or their fee. The reports are of one source. */
export function partsOf<New extends Report, Old extends Whole>(
  reports: readonly New[],
  stored: readonly Old[],
  lacks: (line: Old, part: 'transfer' | 'fee') => boolean = () => true,
): { line: Old; transfer?: New; fees: New[] }[] {
  const lines = stored.filter(({ fee }) => fee !== 0);
  const halves = lines
    .filter((line) => hasFee(line) && lacks(line, 'transfer'))
    .map((line) => ({ ...withoutFee(line), line }));
  const pairs = pairUp(reports, halves);
  const transfers = new Map([...pairs].map(([report, { line }]) => [line, report]));
  const takeFee = feeFinder(reports.filter((report) => !pairs.has(report)));
  return lines.map((line) => {
    const transfer = transfers.get(line);
    return { line, transfer, fees: lacks(line, 'fee') ? takeFee(line.fee, transfer?.date, line.date) : [] };
  });
}
