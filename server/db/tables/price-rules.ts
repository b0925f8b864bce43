import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type { Dong } from '../../../domain/money';
import type { PromotionKind } from '../../../domain/price-rules';
import type { Milli } from '../../../domain/quantity';
import type { Flag } from '../flag';

interface DatedTable {
  id: Generated<number>;
  business_id: number;
  version: Generated<number>;
  name: string;
  name_sort: string;
  search_text: string;
  starts_on: Day | null;
  ends_on: Day | null;
  prices_include_vat: Flag;
}

interface PromotionsTable extends DatedTable {
  kind: PromotionKind;
  status: Generated<Flag>;
  /** JSON of an `Audience`. */
  audience: string;
  per_quantity: Milli | null;
  gift_item_id: number | null;
  gift_quantity: Milli | null;
  min_quantity: Milli | null;
  percent: Milli | null;
  min_amount: Dong | null;
  amount: Dong | null;
}

export interface PriceRuleTables {
  price_lists: DatedTable & { percent_off: Milli | null };
  price_list_rows: { list_id: number; item_id: number; unit_key: string; min_quantity: Milli; price: Dong };
  promotions: PromotionsTable;
  promotion_items: { promotion_id: number; item_id: number };
  gift_terms: { order_id: number; promotion_id: number; product_id: number; is_gift: Flag; quantity: Milli };
}
