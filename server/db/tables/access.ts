import type { Generated } from 'kysely';
import type { KeyEnding } from '../../../domain/api-keys';
import type { AuditAction, AuditedEntity } from '../../../domain/audit';
import type { Day } from '../../../domain/dates';
import type { BusinessKind, Preset } from '../../../domain/features';
import type { Flag } from '../flag';

interface BusinessesTable {
  id: Generated<number>;
  version: Generated<number>;
  name: string;
  kind: BusinessKind;
  max_stores: number | null;
  preset: Preset;
  /** JSON: the features that it has switched on or off. */
  switches: Generated<string>;
  has_news: Generated<Flag>;
  /** No new credit for an agent that is overdue. */
  refuses_overdue: Generated<Flag>;
}

interface StoresTable {
  id: Generated<number>;
  business_id: number;
  version: Generated<number>;
  name: string;
  name_sort: string;
  search_text: string;
  business_name: string;
  email: string;
  phone: string;
  address: string;
  supplier_tax_code: string;
  is_company: Flag;
  /** The day on which a household became a company. */
  household_until: Day | null;
  status: Generated<Flag>;
  expired_at: Day | null;
  /** The store that it was opened from, whose status and expiry it follows. */
  branch_of: number | null;
  /** Locked because that store was, so it opens again with it. */
  is_locked_with_origin: Generated<Flag>;
  contract_url: string | null;
  /** For agents without their own. */
  price_list_id: number | null;
  /** The counter may take stock below 0. */
  sells_short: Generated<Flag>;
  invoices_counter: Generated<Flag>;
  expiry_warning_days: Generated<number>;
  books_locked_until: Day | null;
  default_vat: Generated<number>;
  prices_include_vat: Generated<Flag>;
  logo_id: number | null;
  form_circular: string | null;
  /** Both are JSON. */
  favourite_ids: Generated<string>;
  scale_layout: string | null;
  template_code: string | null;
  invoice_series: string | null;
  invoice_username: string | null;
  invoice_password: string | null;
  invoice_min_num: number | null;
  cur_published_inv: number | null;
  cur_total_inv: number | null;
  usage_asked_at: string | null;
  usage_checked_at: string | null;
  es_token_registered_at: string | null;
  es_token_expired_at: string | null;
  es_hsm_token_registered_at: string | null;
  es_hsm_token_expired_at: string | null;
  tax_sv_registered_at: string | null;
  tax_sv_expired_at: string | null;
  created_at: string;
}

interface ImagesTable {
  id: Generated<number>;
  store_id: number;
  content_type: string;
  content: Buffer;
  /** `original` is as an older Sokho stored it, checked by its header only. */
  state: 'original' | 'fitted';
}

interface RolesTable {
  id: Generated<number>;
  version: Generated<number>;
  store_id: number | null;
  name: string;
  name_sort: string;
  search_text: string;
  /** Names, separated by spaces. */
  permissions: string;
  /** How far below the automatic price it may approve an order, in thousandths of a percent. */
  max_discount: number | null;
}

interface AccountsTable {
  id: Generated<number>;
  version: Generated<number>;
  store_id: number;
  role_id: number;
  user_name: string;
  user_name_key: string;
  password_hash: string | null;
  name: string;
  name_sort: string;
  search_text: string;
  contact_text: string;
  email: string;
  email_key: string;
  phone: string;
  identity_number: string;
  address: string;
  status: Generated<Flag>;
  created_at: string;
}

interface FormerAccountsTable {
  id: number;
  store_id: number;
  store_name: string;
  store_sort: string;
  name: string;
  name_sort: string;
  user_name: string;
  user_name_key: string;
  search_text: string;
}

interface SignInsTable {
  id: Generated<number>;
  account_id: number | null;
  former_account_id: number | null;
  name_hash: string;
  ip_address: string;
  user_agent: string;
  /** Set when the device had signed in to this account before. */
  device_hash: string | null;
  succeeded: Flag;
  /** A failure that a new password has made irrelevant. */
  is_forgiven: Generated<Flag>;
  created_at: string;
}

interface ApiKeysTable {
  id: Generated<number>;
  /** Its maker. */
  account_id: number;
  home_id: number | null;
  name: string;
  name_sort: string;
  search_text: string;
  /** Separated by spaces. */
  permissions: string;
  /** Null once it has ended. */
  token_hash: string | null;
  token_hint: string;
  created_at: string;
  last_used_at: string | null;
  ended_by: KeyEnding | null;
}

interface AuditTrailTable {
  id: Generated<number>;
  store_id: number | null;
  account_id: number | null;
  account_name: string | null;
  api_key_name: string | null;
  entity: AuditedEntity;
  entity_id: number;
  label: string;
  search_text: string;
  action: AuditAction;
  /** JSON. */
  changes: string;
  created_at: string;
}

export interface AccessTables {
  migrations: { number: number; applied_at: string };
  devices: { device_hash: string; account_id: number; used_at: string };
  setup_links: { token_hash: string };
  businesses: BusinessesTable;
  stores: StoresTable;
  images: ImagesTable;
  counters: { store_id: number; prefix: string; last_number: number };
  roles: RolesTable;
  accounts: AccountsTable;
  former_accounts: FormerAccountsTable;
  account_stores: { account_id: number; store_id: number };
  tokens: { token_hash: string; account_id: number; used_at: string };
  api_keys: ApiKeysTable;
  api_key_stores: { key_id: number; store_id: number };
  saved_views: { id: Generated<number>; account_id: number; list: string; name: string; query: string };
  password_resets: {
    id: Generated<number>;
    account_id: number;
    password_hash: string | null;
    created_at: string;
  };
  sign_ins: SignInsTable;
  idempotency_keys: {
    account_id: number;
    key_hash: string;
    request_hash: string;
    reply: string | null;
    /** JSON: what the write touched. */
    reach: Generated<string>;
    created_at: string;
  };
  audit_trail: AuditTrailTable;
}
