import { groupBy } from '../../../../domain/collections';
import { findPaymentCodes } from '../../../../domain/payment-codes';
import type { Row } from '../../../db/types';
import { DAY_MS, mayBeDayOff } from './days-off';
import { squeezed } from './notes';

// No bank gives a transfer an id that its statements and a feed share. So each report is paired with at most one stored
// line, and each line with at most one report of a batch: three rows that look alike are three transfers.

/** What one report says of a transfer. `source` is null for a feed. */
export type Report = Pick<
  Row<'bank_lines'>,
  'date' | 'time' | 'amount' | 'note' | 'reference' | 'balance' | 'has_own_balance' | 'source'
>;

/** A report in the form in which it is compared. */
interface Evidence extends Pick<Report, 'amount' | 'source' | 'balance'> {
  day: number;
  minute: number | null;
  reference: string | null;
  words: string;
  codes: string;
}

/** A bank may post on its next working day what a feed reported at once, and Tết is long. */
export const MAX_DAYS_APART = 10;
const USUAL_DAYS_APART = 3;
const MAX_MINUTES_APART = 10;
const CUT_OFF_MINUTE = 22 * 60;

function evidenceOf({
  date,
  time,
  amount,
  note,
  reference,
  balance,
  has_own_balance,
  source,
}: Report): Evidence {
  return {
    amount,
    source,
    day: Date.parse(date) / DAY_MS,
    minute: time === null ? null : Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5)),
    // Excel drops leading zeros.
    reference: squeezed(reference).replace(/^0+/, '') || null,
    balance: has_own_balance ? balance : null,
    words: squeezed(note),
    codes: findPaymentCodes(note)
      .map(({ code }) => code)
      .join(),
  };
}

type Test = (a: Evidence, b: Evidence) => boolean;

const differ = (a: unknown, b: unknown): boolean => a !== null && b !== null && a !== b;
const sameSource: Test = (a, b) => a.source === b.source;
const sameDay: Test = (a, b) => a.day === b.day;
const withFeed: Test = (a, b) => a.source === null || b.source === null;

const isNear: Test = (a, b) => {
  const [first, apart] = [Math.min(a.day, b.day), Math.abs(a.day - b.day)];
  if (apart > MAX_DAYS_APART) return false;
  return (
    apart <= USUAL_DAYS_APART ||
    Array.from({ length: apart - 1 }, (_, at) => first + 1 + at).every(mayBeDayOff)
  );
};

/** Whatever else they share, these pay for different things. A note that is cut short may lose a code. */
const codesDiffer: Test = (a, b) => !a.codes.includes(b.codes) && !b.codes.includes(a.codes);

/** A feed may count its balance from another start. */
const balancesDiffer: Test = (a, b) => !withFeed(a, b) && differ(a.balance, b.balance);

/** Undefined where either has no time. */
function timesAgree(a: Evidence, b: Evidence): boolean | undefined {
  if (a.minute === null || b.minute === null) return undefined;
  return Math.abs(a.minute - b.minute) <= (sameSource(a, b) ? 0 : MAX_MINUTES_APART);
}

/** A statement wraps the payer's words in the bank's own, or cuts them short. */
const notesAgree: Test = (a, b) =>
  (a.codes !== '' && a.codes === b.codes) ||
  (a.words !== '' && b.words !== '' && (a.words.includes(b.words) || b.words.includes(a.words)));

/** Two sources may number a transfer each in their own way, so only numbers of one make can contradict. */
const referencesDiffer: Test = (a, b) => {
  const make = ({ reference }: Evidence): string | undefined => reference?.replace(/\d/g, '0');
  return differ(a.reference, b.reference) && (sameSource(a, b) || make(a) === make(b));
};

const nothingContradicts: Test = (a, b) =>
  !referencesDiffer(a, b) && timesAgree(a, b) !== false && !balancesDiffer(a, b);

const isPostedLater: Test = (a, b) => {
  const [fed, stated] = a.source === null ? [a, b] : [b, a];
  const isAfterHours = mayBeDayOff(fed.day) || (fed.minute ?? 0) >= CUT_OFF_MINUTE;
  return withFeed(a, b) && isAfterHours && stated.day > fed.day && isNear(a, b);
};

/** Reports of one amount that have all of `same` alike are one transfer if `test` says so. The surest rule is first. */
const RULES: { same: (keyof Evidence)[]; test: Test; onlyAcrossSources?: true }[] = [
  { same: ['day', 'reference', 'balance'], test: () => true },
  { same: ['day', 'reference', 'words'], test: (a, b) => !sameSource(a, b) || timesAgree(a, b) !== false },
  { same: ['day', 'reference'], test: (a, b) => !sameSource(a, b) || nothingContradicts(a, b) },
  {
    same: ['day', 'balance'],
    test: (a, b) =>
      nothingContradicts(a, b) || (!sameSource(a, b) && notesAgree(a, b) && timesAgree(a, b) !== false),
  },
  { same: ['day', 'words'], test: nothingContradicts },
  {
    same: ['reference'],
    onlyAcrossSources: true,
    test: (a, b) => isNear(a, b) && (!differ(a.balance, b.balance) || (withFeed(a, b) && notesAgree(a, b))),
  },
  { same: ['day'], onlyAcrossSources: true, test: (a, b) => nothingContradicts(a, b) && notesAgree(a, b) },
  {
    same: ['balance'],
    onlyAcrossSources: true,
    test: (a, b) =>
      (sameDay(a, b) ? withFeed(a, b) : isNear(a, b)) && !referencesDiffer(a, b) && notesAgree(a, b),
  },
  // If this takes two transfers for one, the day's whole statement brings the second. A double would stay for good.
  {
    same: ['day'],
    onlyAcrossSources: true,
    test: (a, b) => withFeed(a, b) && a.codes === b.codes && nothingContradicts(a, b),
  },
  {
    same: [],
    onlyAcrossSources: true,
    test: (a, b) => isPostedLater(a, b) && nothingContradicts(a, b) && notesAgree(a, b),
  },
];

/** Tells whether two reports would be one transfer but for their amounts, and whether a reference says so. */
export function likenessTo(): (a: Report, b: Report) => 'reference' | 'note' | false {
  const known = new Map<Report, Evidence>();
  const of = (report: Report): Evidence => {
    const evidence = known.get(report) ?? evidenceOf(report);
    known.set(report, evidence);
    return evidence;
  };
  return (one, other) => {
    const [a, b] = [of(one), of(other)];
    if (!notesAgree(a, b) || codesDiffer(a, b) || timesAgree(a, b) === false || referencesDiffer(a, b))
      return false;
    return a.reference !== null && a.reference === b.reference ? 'reference' : 'note';
  };
}

/** The stored line that each report repeats. The reports are of one source. */
export function pairUp<New extends Report, Old extends Report>(
  reports: readonly New[],
  stored: readonly Old[],
): Map<New, Old> {
  const withEvidence = <Item extends Report>(item: Item) => ({ item, evidence: evidenceOf(item) });
  const amounts = new Set(reports.map(({ amount }) => amount));
  const free = new Set(stored.filter(({ amount }) => amounts.has(amount)).map(withEvidence));
  const wanting = new Set(free.size > 0 ? reports.map(withEvidence) : []);
  const pairs = new Map<New, Old>();

  for (const { same, test, onlyAcrossSources } of RULES) {
    const keyOf = ({ evidence }: { evidence: Evidence }): string | null =>
      same.some((name) => evidence[name] === null)
        ? null
        : [evidence.amount, ...same.map((name) => evidence[name])].join();
    const candidates = [...free].filter(
      ({ item }) => !onlyAcrossSources || item.source !== reports[0]?.source,
    );
    const groups = groupBy(candidates, keyOf);
    groups.delete(null);
    for (const report of wanting) {
      const group = groups.get(keyOf(report)) ?? [];
      const at = group.findIndex(
        ({ evidence }) => !codesDiffer(report.evidence, evidence) && test(report.evidence, evidence),
      );
      for (const twin of at < 0 ? [] : group.splice(at, 1)) {
        pairs.set(report.item, twin.item);
        free.delete(twin);
        wanting.delete(report);
      }
    }
  }
  return pairs;
}
