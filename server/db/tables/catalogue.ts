import type { Generated } from 'kysely';
import type { Day } from '../../../domain/dates';
import type { ProductKind } from '../../../domain/documents';
import type { Dong } from '../../../domain/money';
import type { LabelLayout, PaperFormat } from '../../../domain/printing';
import type { ProductDetails } from '../../../domain/products';
import type { Milli } from '../../../domain/quantity';
import type { TaxGroup } from '../../../domain/household-tax';
import type { TaxActivity } from '../../../domain/tax-rules';
import type { Flag } from '../flag';

/** A store's list of names. */
export interface NamedTable {
  id: Generated<number>;
  store_id: number;
  name: string;
  name_key: string;
  name_sort: string;
  search_text: string;
  version: Generated<number>;
}

interface ProductsTable extends ProductDetails {
  id: Generated<number>;
  store_id: number;
  item_id: number;
  kind: ProductKind;
  code: string;
  code_key: string;
  name: string;
  name_sort: string;
  search_text: string;
  unit_id: number;
  sale_unit_id: number | null;
  purchase_unit_id: number | null;
  code_unit_id: number | null;
  /** What one of the base unit comes in. */
  container_id: number | null;
  category_id: number | null;
  sub_category_id: number | null;
  brand_id: number | null;
  warranty_period_id: number | null;
  tax_activity: TaxActivity;
  image_id: number | null;
  price: Dong;
  has_own_price: Generated<Flag>;
  cost_price: Generated<Dong>;
  vat: number;
  is_company: Generated<Flag>;
  tracks_lots: Generated<Flag>;
  status: Generated<Flag>;
  version: Generated<number>;
  created_at: string;
}

interface ProductUnitsTable {
  product_id: number;
  store_id: number;
  unit_id: number;
  factor: Milli;
  price: Dong | null;
  barcode: string | null;
  container_id: number | null;
}

interface PriceChangesTable {
  id: Generated<number>;
  store_id: number;
  product_id: number;
  effective_date: Day;
  price: Dong | null;
  basis_points: number | null;
  round_to: Dong;
  vat: number | null;
  created_by: number;
}

export type PartyKind = 'agent' | 'supplier';

interface PartiesTable {
  id: Generated<number>;
  store_id: number;
  contact_id: number;
  kind: PartyKind;
  is_default: Generated<Flag>;
  code: string;
  code_key: string;
  code_follows_name: Generated<Flag>;
  name: string;
  name_sort: string;
  search_text: string;
  contact_text: string;
  phone: string;
  address: string;
  address_sort: string;
  email: string | null;
  website: string | null;
  fax: string | null;
  tax: string | null;
  label: string | null;
  location: string | null;
  description: string | null;
  status: Generated<Flag>;
  sales_id: number | null;
  credit_limit: Dong | null;
  payment_days: number | null;
  price_list_id: number | null;
  group_id: number | null;
  contact_name: string | null;
  paypal_email: string | null;
  shipping_delay: number | null;
  /** Whether its last stock-in said that there is a VAT invoice. */
  gives_invoices: Flag | null;
  version: Generated<number>;
  created_at: string;
}

/** A deleted store's row, which its printed labels still name, and the row of another store that stands for it. */
interface FormerRowsTable {
  id: number;
  heir_id: number;
}

export interface CatalogueTables {
  former_products: FormerRowsTable;
  former_units: FormerRowsTable;
  brands: NamedTable;
  units: NamedTable;
  warranty_periods: NamedTable & { months: number };
  voucher_categories: NamedTable & {
    counts_in_profit: Generated<Flag>;
    is_opening: Generated<Flag>;
    tax_group: Generated<TaxGroup>;
  };
  categories: NamedTable & { parent_id: number | null };
  printers: NamedTable & {
    paper: PaperFormat;
    label_layout: Generated<LabelLayout>;
    copies: Generated<number>;
    documents: Generated<string>;
  };
  items: { id: Generated<number>; prices: string | null };
  products: ProductsTable;
  product_units: ProductUnitsTable;
  combo_components: {
    combo_id: number;
    store_id: number;
    position: number;
    product_id: number;
    quantity: Milli;
  };
  assigned_products: {
    sales_id: number;
    product_id: number;
    store_id: number;
    price: Dong;
    version: Generated<number>;
  };
  assigned_unit_prices: {
    sales_id: number;
    product_id: number;
    unit_id: number;
    store_id: number;
    price: Dong;
  };
  price_changes: PriceChangesTable;
  contacts: { id: Generated<number>; kind: PartyKind };
  parties: PartiesTable;
}
