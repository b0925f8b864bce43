import { hasCheckDigit } from '../../../domain/barcodes';

/** What the keys were typed into. */
export type Place = 'number' | 'date' | 'text' | 'control';

export interface Stroke {
  key: string;
  /** The event's own time, which a busy machine does not stretch. */
  at: number;
}

/** No hand keeps this pace for a whole code. */
export const SCANNER_GAP_MS = 50;
/** A longer pause ends a code, even on a stuttering wireless link. */
export const PAUSE_MS = 400;

const CODES: Record<Place, RegExp> = {
  number: /^(\d{6,}|(?=.*[a-z])(?!\d+(vnd|d)$)[!-~]{3,})$/i,
  date: /^(\d{6,}|(?=.*[a-z])[!-~]{3,})$/i,
  text: /^(?=.*\d)\S{6,}$/,
  control: /^\S.{2,}$/,
};

// A remote desktop or a keypad's 000 key delivers these at a scanner's pace too.
const BY_HAND: Partial<Record<Place, RegExp>> = {
  number: /^[1-9](\d{4,5}0|\d{4,7}000)$/,
  date: /^[0-3]\d[01]\d20\d\d(\d{4}|\d{6})?$/,
};

/** A retail barcode or a lettered code, which is no amount or date at whatever pace it comes. */
const PLAINLY_A_CODE = /^((?!\d+0{6}$)\d{12,16}|[a-z](?=.*\d)[!-~]{5,})$/i;

export function textOf(strokes: readonly Stroke[]): string {
  return strokes.map(({ key }) => key).join('');
}

/** The last keys of a run, as far back as they came at a scanner's pace. */
export function burstOf<S extends Stroke>(run: readonly S[]): S[] {
  return run.slice(
    run.findLastIndex(({ at }, index) => at - (run[index - 1]?.at ?? -Infinity) > SCANNER_GAP_MS),
  );
}

/** A wireless scanner stutters, so a few slow keys do not count against it. */
function hasScannersPace(keys: readonly Stroke[]): boolean {
  const quick = keys.filter(({ at }, index) => at - (keys[index - 1]?.at ?? -Infinity) <= SCANNER_GAP_MS);
  return quick.length * 2 >= keys.length;
}

/** The keys of a run that a scanner typed, or none. */
export function scanIn<S extends Stroke>(run: readonly S[], place: Place): S[] {
  // What comes before a whole barcode was typed by hand.
  const burst = burstOf(run);
  const keys = /^\d{13}$/.test(textOf(burst)) ? burst : [...run];
  const text = textOf(keys);
  if (BY_HAND[place]?.test(text)) return [];
  const isPlain = place !== 'text' && PLAINLY_A_CODE.test(text);
  return isPlain || (hasScannersPace(keys) && CODES[place].test(text)) ? keys : [];
}

/** Whether a number that `scanIn` takes for typed came at a scanner's pace, up to its Enter or Tab at `endsAt`. */
export function isDoubtful(run: readonly Stroke[], endsAt: number): boolean {
  const isEndedAtOnce = endsAt - (run.at(-1)?.at ?? -Infinity) <= SCANNER_GAP_MS;
  return isEndedAtOnce && hasScannersPace(run) && /^\d{3,}$/.test(textOf(run));
}

/** Eight digits, the last of which checks the others. */
export function isEan8(text: string): boolean {
  return text.length === 8 && hasCheckDigit(text);
}
