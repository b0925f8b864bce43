import { ratio, total } from './amounts';

/** Thousandths of a product, in or out. Without a value it leaves at the average. */
export interface Move {
  product: number;
  quantity: number;
  value?: number;
}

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
}

export class Books {
  stock = new Map<number, { quantity: number; value: number; lastIn: string }>();
  documents: Posted[] = [];

  held(product: number) {
    return this.stock.get(product) ?? { quantity: 0, value: 0, lastIn: '' };
  }

  /** Makes all the moves and gives them with their values, or makes none if the rules refuse one. */
  move(moves: Move[], date: string): Move[] | undefined {
    const before = new Map(this.stock);
    const made = [];
    for (const { product, quantity, value: asked } of moves) {
      const held = this.held(product);
      const left = held.quantity + quantity;
      if (left < 0 || (quantity < 0 && held.lastIn > date)) {
        this.stock = before;
        return undefined;
      }
      const wanted = asked ?? -ratio(held.value, -quantity, held.quantity);
      const value = left === 0 ? 0 : Math.max(held.value + wanted, 0);
      const lastIn = quantity > 0 && date > held.lastIn ? date : held.lastIn;
      this.stock.set(product, { quantity: left, value, lastIn });
      made.push({ product, quantity, value: value - held.value });
    }
    return made;
  }

  /** False when the rules refuse it. */
  cancel(document: Posted, date: string): boolean {
    const opposite = (document.moves ?? []).map((move) => ({
      ...move,
      quantity: -move.quantity,
      value: -move.value,
    }));
    if (!this.move(opposite, date)) return false;
    this.documents = this.documents.filter((other) => other !== document);
    return true;
  }

  sum(
    figure: 'debt' | 'cash' | 'banking' | 'net' | 'cost',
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
