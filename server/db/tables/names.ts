import type { Generated } from 'kysely';

/** The fields of which triggers keep the former values, by table. Another needs a migration that adds its trigger. */
export interface KeptFields {
  stores:
    | 'name'
    | 'name_sort'
    | 'business_name'
    | 'address'
    | 'phone'
    | 'supplier_tax_code'
    | 'form_circular'
    | 'logo_id'
    | 'books_locked_until';
  parties: 'name' | 'name_sort' | 'address' | 'phone' | 'tax' | 'search_text';
  accounts: 'name' | 'name_sort';
  products: 'code' | 'category_id' | 'sub_category_id' | 'brand_id';
  voucher_categories: 'name' | 'name_sort';
  funds: 'name';
  containers: 'name';
}

interface FormerNamesTable {
  id: Generated<number>;
  source: keyof KeptFields;
  record_id: number;
  field: KeptFields[keyof KeptFields];
  /** Empty for null. */
  value: string;
}

export interface NameTables {
  former_names: FormerNamesTable;
}
