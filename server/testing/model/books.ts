import { type Priced, ratio, total } from './amounts';
import { coversOf } from './covers';
import { type Move, type Sheet, opposite, Stock, undoing } from './stock';

export const COUNT = '/inventory-check-sheet';
export type { Move };

export interface OrderLine extends Priced {
  inCartons: boolean;
  /** The goods in one can, or one combo. */
  parts: Move[];
}

export type SoldLine = OrderLine & { id: number; net: number; tax: number; moves: Move[] };

/** What a document adds to the order that it names. A write-off has no rate. */
export interface Charge {
  vat: number | null;
  net: number;
  tax: number;
}

/** Containers and their deposit, with a party or with 0 in the store. */
export interface Held {
  party: number;
  container: number;
  quantity: number;
  deposit: number;
}

/** What an approved document did. Debts, cash and sales are sums over the documents that still stand. */
export interface Posted {
  id: number;
  path: string;
  date: string;
  moves?: Move[];
  /** What cancelled and returned sales took back of its covers. */
  released?: Move[];
  /** On a return: what it took back of each arrival's covers. */
  releases?: { arrival: Posted; made: Move }[];
  party?: number;
  debt?: number;
  /** Without it, a debit is due on its date. */
  due?: string;
  /** The order that it names. */
  settles?: number;
  /** The document whose cancellation made this voucher. */
  givesBack?: number;
  charges?: Charge[];
  /** On the walk-in row: what it paid of each order, by the order's id. */
  shares?: Map<number, number>;
  cash?: number;
  banking?: number;
  till?: number;
  account?: number;
  net?: number;
  cost?: number;
  /** The value of goods as their supplier charged or credited it. */
  bought?: number;
  isWriteOff?: boolean;
  /** What counts in profit besides sales and stock. */
  income?: number;
  /** Of a stock-in's lines. */
  nets?: number[];
  /** On a landed cost: each product's share, with the quantity received. */
  charge?: { receipt: Posted; shares: Move[] };
  lines?: SoldLine[];
  /** Besides those on an order's lines. */
  held?: Held[];
  sheet?: Sheet;
  /** A transfer that only sent its goods, and the receipt of one. */
  isSent?: boolean;
  receives?: Posted;
  exchanged?: { line: SoldLine; quantity: number };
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
  counted: Map<number, number>;
  /** How many stock entries there were when it was counted. */
  countedAfter: number;
}

export class Books extends Stock {
  documents: Posted[] = [];
  /** The cancelled ones, each with the day of its cancellation. */
  undone: { document: Posted; date: string }[] = [];

  /** By the standing returns, and by one that is being written. */
  returnedOf(line: SoldLine, ...drafts: Pick<Posted, 'returned'>[]): number {
    const returned = [...this.documents, ...drafts].flatMap((document) => document.returned ?? []);
    return total(returned, (part) => (part.line === line ? part.quantity : 0));
  }

  onRoad(): Posted[] {
    return this.documents.filter(
      (sent) => sent.isSent && !this.documents.some(({ receives }) => receives === sent),
    );
  }

  valueOnRoad(): number {
    return total(
      this.onRoad().flatMap(({ moves }) => moves),
      ({ value }) => -value,
    );
  }

  /** A document's date, or for a transfer the day on which a receipt was last cancelled. */
  onRoadSince(sent: Posted): string {
    return this.undone.findLast(({ document }) => document.receives === sent)?.date ?? sent.date;
  }

  /** An order's returns and adjustments, a return's newer ones on its lines and a payment's refund go first. */
  isHeldBack(document: Posted): boolean {
    const pays = (id: number) => document.settles === id || document.shares?.get(id) > 0;
    const isGivenBack = ({ givesBack, debt }: Posted) =>
      givesBack && pays(givesBack) && debt * document.debt < 0;
    if (document.path === '/abilities' && this.documents.some(isGivenBack)) return true;
    if (this.documents.some(({ receives, charge }) => (receives ?? charge?.receipt) === document))
      return true;
    if (this.documents.some(({ exchanged }) => document.lines?.includes(exchanged?.line))) return true;
    if (this.documents.some(({ settles, charges }) => charges && settles === document.id)) return true;
    const lines = document.lines ?? document.returned?.map(({ line }) => line) ?? [];
    return this.documents
      .slice(this.documents.indexOf(document) + 1)
      .some((newer) => newer.returned?.some(({ line }) => lines.includes(line)));
  }

  /** False when the rules refuse it. */
  cancel(document: Posted, date: string): boolean {
    const { sheet, moves: own = [] } = document;
    const corrected = this.entries.filter((entry) => sheet && 'sheet' in entry && entry.sheet === sheet);
    if (date < this.onRoadSince(document) || corrected.some((earlier) => date < earlier.date)) return false;
    const shares = document.charge?.shares ?? [];
    if (shares.some(({ product }) => this.hasArrivedSince(product, date))) return false;
    this.carry(shares, date, -1);
    const posted = [...(sheet?.moves ?? own), ...(document.released ?? [])];
    const moves = undoing(posted).map(({ product, to, quantity, value, isCover, entry }) => ({
      undoes: entry,
      product,
      to,
      quantity,
      value,
      isCover,
    }));
    const since = this.documents.slice(this.documents.indexOf(document) + 1);
    const options = {
      isCount: sheet !== undefined,
      except: sheet,
      perhaps: (other: Sheet) => other.date >= document.date && since.some((newer) => newer.sheet === other),
      takesBack: undoing(
        own.flatMap((move) => move.fixes ?? []).filter((fix) => this.sheets.includes(fix.sheet)),
      ),
    };
    const inFirst = moves.toSorted((a, b) => Math.sign(b.quantity) - Math.sign(a.quantity));
    const [before, stock, covered] = [[...this.entries], new Map(this.stock), this.covered];
    const restored = (document.releases ?? [])
      .filter(({ arrival }) => this.documents.includes(arrival))
      .map(({ arrival, made }) => this.release(arrival, made.product, -made.value, date));
    const made =
      document.path === '/transfers' && !document.isSent
        ? this.send(inFirst, date, options)
        : this.move(inFirst, date, options);
    if (!made) {
      for (const { arrival } of restored) arrival.released.pop();
      Object.assign(this, { entries: before, stock, covered });
      return false;
    }
    if (document.path === '/orders') this.releaseCovers(before, document, own.map(opposite), date);
    this.documents = this.documents.filter((other) => other !== document);
    this.undone.push({ document, date });
    this.sheets = this.sheets.filter((other) => other !== sheet);
    return true;
  }

  private release(arrival: Posted, product: number, wanted: number, date: string) {
    const held = this.held(product);
    const value = held.quantity > 0 ? Math.max(wanted, -held.value) : 0;
    const day = arrival.date > date ? arrival.date : date;
    const made = this.post({ product, quantity: 0, value, isCover: true }, day, false);
    arrival.released = [...(arrival.released ?? []), made];
    return { arrival, made };
  }

  /** What standing stock-ins and transfers added to a sale's cost follows the goods that come `back` into stock. */
  releaseCovers(entries: Move[], order: Posted, back: Move[], date: string): Posted['releases'] {
    const arrivals = this.documents.filter(({ path }) => /^\/(receipt|transfer)/.test(path));
    const returns = this.documents.flatMap((one) =>
      one.returned && one.settles === order.id ? one.moves : [],
    );
    const part = (amount: number, some: number, all: number) =>
      amount && Math.sign(amount) * ratio(Math.abs(amount), some, all);
    return [...new Set(back.map((move) => move.product))].flatMap((product) => {
      const sum = (moves: Move[]) => total(moves, (move) => (move.product === product ? move.quantity : 0));
      const { costs, quantity } = coversOf(entries, order.moves, product);
      const [sold, now] = [-sum(order.moves), sum(back)];
      const covered = now - (sold - quantity);
      const onHand = Math.min(this.held(product).quantity, covered);
      return [...costs].flatMap(([entry, cost]) => {
        const arrival = arrivals.find(({ moves }) => moves?.some((move) => move.entry === entry));
        if (!arrival || onHand <= 0) return [];
        const earlier = sum(returns.filter((move) => move.entry < entry));
        const upTo = (returned: number) => part(cost, returned - earlier, sold - earlier);
        const wanted = part(upTo(sum(returns) + now) - upTo(sum(returns)), onHand, covered);
        return wanted ? this.release(arrival, product, wanted, date) : [];
      });
    });
  }

  costOfSales(): number {
    return this.sum('cost') + this.covered;
  }

  /** Whatever stock is worth beyond what was bought and not sold. */
  stockGain(): number {
    return (
      total(this.entries, ({ value }) => value) + this.valueOnRoad() - this.sum('bought') + this.costOfSales()
    );
  }

  sum(
    figure: 'debt' | 'cash' | 'banking' | 'till' | 'account' | 'net' | 'cost' | 'bought' | 'income',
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

  /** A debit, less the credits that name it or were shared out to it. */
  openOn({ id, debt: amount }: Posted): number {
    const named = this.sum('debt', ({ settles, debt }) => settles === id && debt < 0);
    return Math.max(amount + named - total(this.documents, ({ shares }) => shares?.get(id) ?? 0), 0);
  }

  paidOn(order: Posted, isWalkIn: boolean): number {
    const open = (debit: Posted) => this.openOn(debit);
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
