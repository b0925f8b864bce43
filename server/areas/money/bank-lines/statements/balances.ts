import { sumBy } from '../../../../../domain/arithmetic';
import { type Dong, formatMoney } from '../../../../../domain/money';
import { type Fault, fault } from '../../../../intake/faults';
import type { Found } from './header';
import { balanceIn, isTotal, moneyIn } from './remarks';
import { columnOf, type Section } from './sections';
import { debitsAreNegative, type Transfer } from './transfers';

/** A transfer in its place. `balance_after` is worked out where its row has none. */
export interface Step extends Transfer {
  fee: Dong;
  balance_after: Dong | null;
}

interface Stated {
  opening?: Dong;
  closing?: Dong;
}

/** How far the balances hold in one reading of the rows. */
interface Trial {
  steps: Step[];
  faults: Fault[];
}

function differs(
  key: 'balance_does_not_follow' | 'closing_does_not_follow' | 'total_does_not_follow',
  stated: Dong,
  expected: Dong,
  row = 0,
): Fault {
  return fault('file', key, 'file', { row, stated: formatMoney(stated), expected: formatMoney(expected) });
}

function follow(transfers: readonly Transfer[], feeSign: number, { opening, closing }: Stated): Trial {
  const feeOf = ({ charges }: Transfer): Dong => feeSign * charges + 0;
  const moved = (some: readonly Transfer[]): Dong => sumBy(some, (one) => one.principal + feeOf(one));
  const first = transfers.findIndex(({ balance }) => balance !== undefined);
  const [known, upTo] = first < 0 ? [closing, transfers.length] : [transfers[first]?.balance, first + 1];
  let running = opening ?? (known === undefined ? null : known - moved(transfers.slice(0, upTo)));

  const faults: Fault[] = [];
  const steps = transfers.map((transfer): Step => {
    const { balance, row } = transfer;
    const expected = running === null ? null : running + moved([transfer]);
    if (balance !== undefined && expected !== null && balance !== expected)
      faults.push(differs('balance_does_not_follow', balance, expected, row));
    running = balance ?? expected;
    return { ...transfer, fee: feeOf(transfer), balance_after: running };
  });
  if (closing !== undefined && running !== null && closing !== running)
    faults.push(differs('closing_does_not_follow', closing, running));
  return { steps, faults };
}

/** Oldest or newest first, and some banks turn only the days round. The likeliest comes first. */
function ordersOf(transfers: readonly Transfer[]): Transfer[][] {
  const moment = (transfer?: Transfer): string => `${transfer?.date} ${transfer?.time ?? ''}`;
  const both = [[...transfers], transfers.toReversed()];
  if (moment(transfers[0]) > moment(transfers.at(-1))) both.reverse();
  const byDay = both.map((rows) =>
    rows.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date)),
  );
  return [...byDay, ...both];
}

/** A fee is a charge however it is written, unless its column also holds interest. It may be in the amount already. */
function feeSigns(transfers: readonly Transfer[], found: Found): number[] {
  if (!transfers.some(({ charges }) => charges)) return [0];
  const hasInterest = found.columns.some(
    ({ field, heading }) => field === 'bank_fee' && /lãi/i.test(heading),
  );
  const isSigned =
    hasInterest || debitsAreNegative(transfers) || transfers.some(({ charges }) => charges < 0);
  return isSigned ? [1, -1, 0] : [-1, 1, 0];
}

/** A last total is that of all the rows, or of those since the total before it. */
function totalFaults({ transfers, others }: Section, found: Found): Fault[] {
  const totals = others.filter(isTotal);
  const [last, previous] = totals.toReversed();
  if (!last || last.number < (transfers.at(-1)?.number ?? 0)) return [];
  return ['money_in', 'money_out'].flatMap((side) => {
    const index = columnOf(found, side) ?? -1;
    const stated = Math.abs(moneyIn(last.cells[index]) ?? 0);
    const [all = 0, since] = [0, previous?.number ?? 0].map((start) =>
      Math.abs(sumBy(transfers, ({ number, cells }) => (number > start ? (moneyIn(cells[index]) ?? 0) : 0))),
    );
    return [0, all, since].includes(stated) ? [] : differs('total_does_not_follow', stated, all, last.number);
  });
}

/** The transfers, oldest first, if the statement's balances and totals follow from them. */
export function reconciled(transfers: readonly Transfer[], section: Section, found: Found): Step[] | Fault {
  const figures = (which: keyof Stated): Dong[] =>
    [
      ...section.title.map((row) => balanceIn(row, which)),
      ...section.others.map((row) => balanceIn(row, which, columnOf(found, 'balance'))),
    ].filter((figure) => figure !== undefined);
  const stated = { opening: figures('opening')[0], closing: figures('closing').at(-1) };

  const orders = ordersOf(transfers);
  let best: Trial | undefined;
  for (const feeSign of feeSigns(transfers, found)) {
    for (const order of orders) {
      const trial = follow(order, feeSign, stated);
      if (trial.faults.length === 0) return totalFaults(section, found)[0] ?? trial.steps;
      if (!best || trial.faults.length < best.faults.length) best = trial;
    }
  }
  return best?.faults[0] ?? [];
}
