import { type Priced, ratio, total } from './amounts';

export const COUNT = '/inventory-check-sheet';
export const COST_PRICE = 777;

/** Thousandths of a product, in or out. Without a value it goes at the average. */
export interface Move {
  product: number;
  quantity: number;
  value?: number;
  /** In a transfer: the other store's product. */
  to?: number;
}

export interface OrderLine extends Priced {
  inCartons: boolean;
  /** The goods in one base unit. */
  parts: Move[];
}

export type SoldLine = OrderLine & { id: number; net: number; tax: number; moves: Move[] };

/** What an approved document did. Debts, cash and sales are sums over the documents that still stand. */
export interface Posted {
  id: number;
  path: string;
  date: string;
  moves?: Move[];
  party?: number;
  debt?: number;
  /** The order that it names. */
  settles?: number;
  cash?: number;
  banking?: number;
  net?: number;
  cost?: number;
  /** The value of goods as their supplier charged or credited it. */
  bought?: number;
  /** What counts in profit besides sales and stock. */
  income?: number;
  lines?: SoldLine[];
  returned?: { line: SoldLine; quantity: number }[];
}

export interface DraftOrder {
  id: number;
  party: number;
  lines: OrderLine[];
  discount: number;
}

export interface OpenSheet {
  id: number;
  differences: { product: number; quantity: number }[];
  /** How many stock entries there were when it was counted. */
  countedAfter: number;
}

const opposite = (move: Move): Move => ({ ...move, quantity: -move.quantity, value: -move.value });

export class Books {
  stock = new Map<number, { quantity: number; value: number; lastIn: string }>();
  entries: (Move & { date: string; isCount: boolean })[] = [];
  documents: Posted[] = [];

  held(product: number) {
    return this.stock.get(product) ?? { quantity: 0, value: 0, lastIn: '' };
  }

  /** Makes all the moves and gives them with their values, or makes none if the rules refuse one. */
  move(moves: Move[], date: string, isCount = false): Move[] | undefined {
    const before = new Map(this.stock);
    const made = [];
    for (const move of moves) {
      const { product, quantity } = move;
      const held = this.held(product);
      const left = held.quantity + quantity;
      if (left < 0 || (quantity < 0 && held.lastIn > date)) {
        this.stock = before;
        return undefined;
      }
      const size = Math.abs(quantity);
      const average =
        held.quantity > 0 ? ratio(held.value, size, held.quantity) : ratio(size, COST_PRICE, 1_000);
      const value = left === 0 ? 0 : Math.max(held.value + (move.value ?? Math.sign(quantity) * average), 0);
      const lastIn = quantity > 0 && date > held.lastIn ? date : held.lastIn;
      this.stock.set(product, { quantity: left, value, lastIn });
      made.push({ ...move, value: value - held.value });
    }
    this.entries.push(...made.map((move) => ({ ...move, date, isCount })));
    return made;
  }

  /** Goods leave, and enter the other store at the value that left. Gives the arrivals. */
  send(moves: Move[], date: string): Move[] | undefined {
    const arrivals = this.move(moves, date)?.map((move) => ({
      ...opposite(move),
      product: move.to,
      to: move.product,
    }));
    return arrivals && this.move(arrivals, date);
  }

  /** By the standing returns, and by one that is being written. */
  returnedOf(line: SoldLine, ...drafts: Pick<Posted, 'returned'>[]): number {
    const returned = [...this.documents, ...drafts].flatMap((document) => document.returned ?? []);
    return total(returned, (part) => (part.line === line ? part.quantity : 0));
  }

  /** An order's returns, and a return's newer ones on the same lines, are cancelled before it. */
  isHeldBack(document: Posted): boolean {
    const lines = document.lines ?? document.returned?.map(({ line }) => line) ?? [];
    return this.documents
      .slice(this.documents.indexOf(document) + 1)
      .some((newer) => newer.returned?.some(({ line }) => lines.includes(line)));
  }

  /** False when the rules refuse it. */
  cancel(document: Posted, date: string): boolean {
    if (date < document.date) return false;
    const moves = (document.moves ?? []).map(opposite);
    const made =
      document.path === '/transfers'
        ? this.send(moves, date)
        : this.move(moves, date, document.path === COUNT);
    if (made) this.documents = this.documents.filter((other) => other !== document);
    return made !== undefined;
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

  /** Whatever stock is worth beyond what was bought and not sold. */
  stockGain(): number {
    return total(this.entries, ({ value }) => value) - this.sum('bought') + this.sum('cost');
  }

  sum(
    figure: 'debt' | 'cash' | 'banking' | 'net' | 'cost' | 'bought' | 'income',
    keep: (document: Posted) => boolean = () => true,
  ): number {
    return total(this.documents.filter(keep), (document) => document[figure] ?? 0);
  }

  debtOf(party: number): number {
    return this.sum('debt', (document) => document.party === party);
  }

  orders(): Posted[] {
    return this.documents.filter(({ path }) => path === '/orders');
  }

  paidOn(order: Posted, isWalkIn: boolean): number {
    const open = (debit: Posted) =>
      Math.max(debit.debt + this.sum('debt', ({ settles, debt }) => settles === debit.id && debt < 0), 0);
    if (isWalkIn) return order.debt - open(order);

    const position = this.documents.indexOf(order);
    const newer = this.documents.filter(
      ({ party, debt, date }, index) =>
        party === order.party && debt > 0 && (date === order.date ? index > position : date > order.date),
    );
    const reachingIt = Math.max(this.debtOf(order.party) - total(newer, open), 0);
    return order.debt - Math.min(open(order), reachingIt);
  }
}
