import { foldText } from './text';

// A payment code is SK, a letter for what it names, nine symbols that hold 45 bits, and a check symbol.
// They are a record's id and time, or for a counter sale a digest of the id that its device has made.

const PREFIX = 'SK';
const LETTERS = { order: 'D', agent: 'K', sale: 'Q' } as const;
type Kind = keyof typeof LETTERS;
export type CodedKind = Exclude<Kind, 'sale'>;
const KINDS = Object.keys(LETTERS) as Kind[];

/** Without I, L, O and U, which people misread. */
const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const BODY_LENGTH = 9;
const BITS = BODY_LENGTH * 5;

// Each undoes the other modulo 2^45. They keep neighbouring records' codes far apart.
const SCATTER = 0x13c6ef372fe9n;
const GATHER = 0x16d7d9ae9859n;
const MINUTE_MS = 60_000;
/** A prime just below 2^45, so that every digit of a UUID counts in the remainder. */
const DIGEST = 2n ** 45n - 55n;

const CANDIDATE = new RegExp(
  `(?=${PREFIX}([${Object.values(LETTERS).join('')}][${SYMBOLS}]{${BODY_LENGTH + 1}}))`,
  'g',
);

/** A remainder in GF(32), which any one wrong symbol or swap of two changes. */
function checkSymbol(symbols: string): string {
  let remainder = 0;
  for (const symbol of symbols) {
    remainder = (remainder ^ SYMBOLS.indexOf(symbol)) << 1;
    if (remainder >= 32) remainder ^= 0b100101;
  }
  return SYMBOLS.charAt(remainder);
}

function encode(kind: Kind, number: bigint): string {
  const digits = BigInt.asUintN(BITS, number * SCATTER).toString(32);
  const body = [...digits.padStart(BODY_LENGTH, '0')].map((digit) => SYMBOLS[Number.parseInt(digit, 32)]);
  const named = LETTERS[kind] + body.join('');
  return PREFIX + named + checkSymbol(named);
}

/**
 * The id makes it unique in the installation. The second and millisecond of creation tell it from the record that
 * has the same id in another installation, or after a restore.
 */
export function paymentCode(kind: CodedKind, record: { id: number; created_at: string }): string {
  return encode(kind, BigInt(record.id * MINUTE_MS + (Date.parse(record.created_at) % MINUTE_MS)));
}

/** Of the counter sale with this UUID. A device can show it before the server has the sale. */
export function counterCode(clientId: string): string {
  return encode('sale', BigInt(`0x${clientId.replaceAll('-', '')}`) % DIGEST);
}

/** A well-formed code. It is a record's only if that has both this id and this `second`. A counter sale goes by the code alone. */
export interface FoundCode {
  code: string;
  kind: Kind;
  id: number;
  /** `ss.SSS` of its `created_at`. */
  second: string;
}

function decode(symbols: string): FoundCode[] {
  const kind = KINDS.find((known) => symbols.startsWith(LETTERS[known]));
  if (!kind || !symbols.endsWith(checkSymbol(symbols.slice(0, -1)))) return [];
  const body = Array.from(symbols.slice(1, -1)).reduce(
    (sum, symbol) => sum * 32 + SYMBOLS.indexOf(symbol),
    0,
  );
  const number = Number(BigInt.asUintN(BITS, BigInt(body) * GATHER));
  const second = new Date(number % MINUTE_MS).toISOString().slice(17, 23);
  return [{ code: PREFIX + symbols, kind, id: Math.floor(number / MINUTE_MS), second }];
}

/** Each different code in a bank's note, whatever the case, spaces and punctuation. */
export function findPaymentCodes(note: string): FoundCode[] {
  const bare = foldText(note)
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const candidates = new Set([...bare.matchAll(CANDIDATE)].map(([, symbols = '']) => symbols));
  return [...candidates].flatMap(decode);
}
