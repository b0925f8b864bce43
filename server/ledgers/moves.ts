import type { Day } from '../../domain/dates';
import type { StockMovement } from '../../domain/documents';
import type { LotPart } from '../../domain/lots';
import type { Dong } from '../../domain/money';
import type { Milli } from '../../domain/quantity';

export interface StockMove {
  line_id: number;
  product_id: number;
  movement: StockMovement;
  /** Above 0 comes in, below 0 goes out. */
  quantity: Milli;
  /** What the goods are worth, without a sign: a known value, or how to find it from the running stock. */
  worth: Dong | 'average' | 'surplus' | { withdraws: Dong };
  /** For a surplus of a product that has no cost: what it is worth. Without it, such a surplus is refused. */
  statedWorth?: Dong;
  /** The signed value that the other books saw. Any gap between it and the stock's is an other gain or loss. */
  counterpart?: Dong;
  /** The request's field to blame for a refusal. */
  field: string;
  /** Its worth is that of the posting's date, so that no later arrival stands in its way. */
  isValuedOnItsDate?: true;
  /** A counter sale, which alone may take the stock below 0. */
  mayGoShort?: boolean;
  /** The move corrects a count, and is entered under that check sheet. */
  corrects?: { document_id: number; date: Day };
  /** A warranty's replacement, which like a sale takes no expired lot. */
  isForCustomer?: true;
  /** For a sale that is posted later than it was made: the day on which its lots must have been good. */
  soldOn?: Day;
  /** How each lot changes, where a count or an import tells it. Else the ledger goes by the line. */
  lots?: readonly LotPart[];
}
