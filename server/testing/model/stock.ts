import { ratio, total } from './amounts';

export const COST_PRICE = 777;

/** Thousandths of a product, in or out. Without a value it goes at the average. */
export interface Move {
  product: number;
  quantity: number;
  value?: number;
  /** In a transfer: the other store's product. */
  to?: number;
  /** What it changed in a later count. */
  fixes?: Fix[];
  /** A count's shortage, valued as of its date. */
  ignoresArrivals?: boolean;
  /** What an arrival did to the value of goods sold short, just before it came in. */
  cover?: Move;
  isCover?: boolean;
  /** Its place among the entries, and on a cancellation that of the move that it undoes. */
  entry?: number;
  undoes?: number;
  /** A landed cost or its cancellation, which counts as an arrival. */
  isCharge?: boolean;
}

/** A standing check sheet. Its moves grow with each correction. */
export interface Sheet {
  date: string;
  counted: Map<number, number>;
  moves: Move[];
}

interface Fix extends Move {
  sheet: Sheet;
}

interface Held {
  quantity: number;
  value: number;
  /** The stock just before it last came to 0, without its sign. */
  last?: Held;
}

interface Measure {
  /** Base units in the can that the product began with. */
  perCan: number;
  costPrice: number;
}

interface MoveOptions {
  isCount?: boolean;
  /** The counts that may have come after the goods moved, although they are not dated later. */
  perhaps?: (sheet: Sheet) => boolean;
  /** On a cancellation: the opposites of the corrections that the approval made. */
  takesBack?: Fix[];
  except?: Sheet;
  /** Of a counter sale, which may sell short, and which every count from this day on has seen. */
  soldOn?: string;
}

export const opposite = <Made extends Move>(move: Made): Made => ({
  ...move,
  quantity: -move.quantity,
  value: -move.value,
  cover: undefined,
});
/** Each move's opposite, after that of its cover. */
export const undoing = <Made extends Move>(moves: Made[]): Made[] =>
  moves.flatMap((move) => (move.cover ? [move.cover as Made, move] : [move])).map(opposite);
const quantityOf = (moves: Move[], product: number) =>
  total(moves, (move) => (move.product === product ? move.quantity : 0));
const valueOf = (moves: Move[], product: number) =>
  total(moves, (move) => (move.product === product ? move.value : 0));
const later = (a: string, b: string) => (a > b ? a : b);

function averageOf(held: Held, costPrice: number, quantity: number): number {
  const isKnown = held.quantity > 0 || (held.quantity < 0 && (quantity < 0 || held.value < 0));
  const last = held.quantity === 0 && held.last?.value ? held.last : { quantity: 1_000, value: costPrice };
  const basis = isKnown ? held : last;
  return Math.sign(quantity) * ratio(Math.abs(basis.value), Math.abs(quantity), Math.abs(basis.quantity));
}

/** A count's difference is undone at its own value as far as it goes. */
function fixesOf(sheet: Sheet, product: number, change: number): Fix[] {
  const [posted, sign] = [quantityOf(sheet.moves, product), Math.sign(change)];
  const counted = sheet.moves.filter((move) => !move.isCover);
  const undone = posted * change < 0 ? Math.min(Math.abs(change), Math.abs(posted)) : 0;
  const value = undone && sign * ratio(Math.abs(valueOf(counted, product)), undone, Math.abs(posted));
  return [
    { sheet, product, quantity: sign * undone, value },
    { sheet, product, quantity: change - sign * undone },
  ].filter((fix) => fix.quantity !== 0);
}

export class Stock {
  stock = new Map<number, Held>();
  entries: (Move & { date: string; isCount: boolean; happenedOn?: string })[] = [];
  sheets: Sheet[] = [];
  /** What every approval and cancellation says of `already_counted` for now. */
  answer: boolean | undefined = true;
  corrections = 0;
  /** What arrivals have added to the cost of goods sold short. */
  covered = 0;
  soldShort = new Set<number>();
  /** Of the products whose base unit has been converted. */
  measures = new Map<number, Measure>();

  measureOf(product: number): Measure {
    return this.measures.get(product) ?? { perCan: 1, costPrice: COST_PRICE };
  }

  inBaseUnits(product: number, cans: number): number {
    return cans * this.measureOf(product).perCan;
  }

  held(product: number): Held {
    return this.stock.get(product) ?? { quantity: 0, value: 0 };
  }

  heldOn(product: number, date: string): Held {
    const entries = this.entries.filter((entry) => entry.date <= date);
    return { quantity: quantityOf(entries, product), value: valueOf(entries, product) };
  }

  /** What a count of that day should find. A counter sale may be dated later than it happened. */
  onShelf(product: number, day: string): number {
    const entries = this.entries.filter(({ date, happenedOn = date }) => happenedOn <= day);
    return quantityOf(entries, product);
  }

  hasArrivedSince(product: number, date: string, { counts = true } = {}): boolean {
    return this.entries.some(
      (entry) =>
        entry.product === product &&
        (entry.quantity > 0 || entry.isCharge) &&
        entry.date > date &&
        (counts || !entry.isCount),
    );
  }

  /** The corrections that these moves make, or undefined if a later count stops them. */
  private fixesFor(moves: Move[], date: string, options: MoveOptions): Fix[] | undefined {
    const { perhaps = (sheet) => sheet.date === date, takesBack = [], except, soldOn } = options;
    if (this.answer === false && !soldOn) return [];
    const fixes = [...takesBack];
    for (const product of new Set(moves.map((move) => move.product))) {
      const change = -quantityOf([...moves, ...takesBack], product);
      if (change === 0) continue;
      const corrected = takesBack.find((fix) => fix.product === product)?.sheet;
      const sheets = this.sheets
        .filter((sheet) => sheet !== except && sheet.counted.has(product))
        .toSorted((a, b) => a.date.localeCompare(b.date));
      if (soldOn) {
        const seeing = sheets.find((one) => one.date >= soldOn);
        fixes.push(...(seeing ? fixesOf(seeing, product, change) : []));
        continue;
      }
      const sheet =
        corrected ?? sheets.find((one) => one.date > date) ?? (this.answer && sheets.find(perhaps));
      if (!sheet) continue;
      const book = Math.max(sheet.counted.get(product) - quantityOf(sheet.moves, product), 0);
      if (!(this.answer || corrected) || (date < sheet.date && change > book)) return undefined;
      fixes.push(...fixesOf(sheet, product, change));
    }
    return fixes;
  }

  protected post<Made extends Move>(move: Made, date: string, isCount: boolean, happenedOn?: string): Made {
    const { product, quantity } = move;
    const held = this.held(product);
    const left = held.quantity + quantity;
    const wanted = move.value ?? averageOf(held, this.measureOf(product).costPrice, quantity);
    const covers = Math.max(Math.min(quantity, -held.quantity), 0);
    const dearer = covers && ratio(wanted, covers, quantity) - ratio(-held.value, covers, -held.quantity);
    const cover = dearer
      ? { ...move, quantity: 0, value: -dearer, isCover: true, fixes: undefined }
      : undefined;
    if (cover) this.entries.push({ ...cover, date, isCount });
    this.covered += move.isCover ? -wanted : dearer;

    const before = held.value - dearer;
    const after = quantity === 0 && left < 0 ? before : before + wanted;
    const value = left === 0 || after * left <= 0 ? 0 : after;
    const entry = this.entries.length;
    const made = {
      ...move,
      value: value - before,
      entry,
      cover,
      fixes: undefined,
      ignoresArrivals: undefined,
    };
    const last = { quantity: Math.abs(quantity), value: Math.abs(made.value) };
    this.stock.set(product, { quantity: left, value, last: left === 0 && quantity !== 0 ? last : held.last });
    if (left < 0) this.soldShort.add(product);
    this.entries.push({ ...made, date, isCount, happenedOn });
    return made;
  }

  /** Makes all the moves and gives them with their values, or makes none if the rules refuse one. */
  move(moves: Move[], date: string, options: MoveOptions = {}): Move[] | undefined {
    const fixes = this.fixesFor(moves, date, options);
    const isRefused = ({ product, quantity, ignoresArrivals }: Move) =>
      quantity < 0 &&
      !options.soldOn &&
      (Math.max(this.held(product).quantity, 0) + quantityOf([...moves, ...fixes], product) < 0 ||
        (!ignoresArrivals &&
          this.hasArrivedSince(product, date, { counts: !fixes.some((fix) => fix.product === product) })));
    if (!fixes || moves.some(isRefused)) return undefined;

    const correct = (some: Fix[]) =>
      some.map((fix) => this.post(fix, later(date, fix.sheet.date), true, options.soldOn && fix.sheet.date));
    const first = correct(fixes.filter((fix) => fix.quantity > 0));
    const made = moves.map((move) => this.post(move, date, Boolean(options.isCount), options.soldOn));
    const fixed = [...first, ...correct(fixes.filter((fix) => fix.quantity <= 0))];
    for (const fix of fixed) fix.sheet.moves.push(fix);
    this.corrections += fixed.length;
    return made.map((move, index) => ({ ...move, fixes: index === 0 ? fixed : undefined }));
  }

  /** Puts each share of a landed cost into stock, or with a `sign` of −1 takes it out. The rest is cost of sales. */
  carry(shares: Move[], date: string, sign: number): void {
    for (const { product, quantity: received, value } of shares) {
      const held = this.held(product);
      const days = [date, ...this.entries.map((entry) => later(entry.date, date))];
      const onHand = Math.min(...days.map((day) => this.heldOn(product, day).quantity));
      const part = ratio(value, Math.min(Math.max(onHand, 0), received), received);
      const kept = sign > 0 ? part : Math.min(part, Math.max(held.value, 0));
      this.stock.set(product, { ...held, value: held.value + sign * kept });
      this.covered += sign * (value - kept);
      const entry = { product, quantity: 0, date, isCount: false };
      this.entries.push(
        { ...entry, value: sign * value, isCharge: true },
        { ...entry, value: sign * (kept - value) },
      );
    }
  }

  /** Goods leave, and enter the other store at the value that left. Gives the arrivals, with the fixes of both stores. */
  send(moves: Move[], date: string, options: MoveOptions = {}): Move[] | undefined {
    const there = (move: Move): Move => ({ ...opposite(move), product: move.to, to: move.product });
    const within = (some: Move[]): MoveOptions => ({
      ...options,
      takesBack: options.takesBack?.filter((fix) => some.some(({ product }) => product === fix.product)),
    });
    const across = (some: Move[]) => some.filter((move) => !move.isCover).map(there);
    if (!this.fixesFor(across(moves), date, within(across(moves)))) return undefined;
    const left = this.move(moves, date, within(moves));
    const arrived = left && this.move(across(left), date, within(across(left)));
    arrived?.[0].fixes.push(...left[0].fixes);
    return arrived;
  }

  /** A product's opening, in, out and closing, each as its quantity and value. */
  inOutBalance(product: number, start: string, end: string): number[] {
    const own = this.entries.filter((entry) => entry.product === product && entry.date <= end);
    const within = own.filter(({ date }) => date >= start);
    return [
      own.filter(({ date }) => date < start),
      within.filter(({ quantity, value }) => quantity > 0 || value > 0),
      within.filter(({ quantity, value }) => quantity < 0 || value < 0).map(opposite),
      own,
    ].flatMap((moves: Move[]) => [total(moves, (move) => move.quantity), total(moves, (move) => move.value)]);
  }
}
