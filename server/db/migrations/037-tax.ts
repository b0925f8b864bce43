import type { ColumnTypes } from '../types';

const FROM_2026 = `'2026-01-01', null`;
const DECREE_68 = 'Nghị định 68/2026/NĐ-CP';
const ANNEX = 'Nghị định 253/2026/NĐ-CP, phụ lục';
const INCOME_RELIEF = `'2026-01-01', '2027-12-31', 'secondary_sources', 'Nghị quyết 43/2026/QH16; Nghị định 398/2026/NĐ-CP'`;
const VAT_RELIEF = `'2025-07-01', '2026-12-31', 'secondary_sources', 'Nghị quyết 204/2025/QH15'`;

export default ({ id, key }: ColumnTypes): string => `
create table tax_rules (
  id ${id},
  version integer not null default 1,
  rule ${key} not null,
  -- Đồng for a threshold, and otherwise thousandths of a percent.
  value bigint not null,
  starts_on ${key} not null,
  ends_on ${key},
  basis ${key} not null,
  source text not null,
  unique (rule, starts_on)
);
insert into tax_rules (rule, value, starts_on, ends_on, basis, source) values
  ('tax_free_revenue', 1000000000, ${FROM_2026}, 'law_text', '${DECREE_68}, sửa đổi bởi Nghị định 141/2026/NĐ-CP'),
  ('revenue_method_limit', 3000000000, ${FROM_2026}, 'law_text', '${DECREE_68}, Điều 4'),
  ('quarterly_filing_limit', 50000000000, ${FROM_2026}, 'law_text', '${DECREE_68}'),
  ('vat_on_goods', 1000, ${FROM_2026}, 'secondary_sources', 'Luật Thuế GTGT 48/2024/QH15'),
  ('vat_on_services', 5000, ${FROM_2026}, 'secondary_sources', 'Luật Thuế GTGT 48/2024/QH15'),
  ('vat_on_production', 3000, ${FROM_2026}, 'secondary_sources', 'Luật Thuế GTGT 48/2024/QH15'),
  ('vat_on_leasing', 5000, ${FROM_2026}, 'secondary_sources', 'Luật Thuế GTGT 48/2024/QH15'),
  ('vat_on_other', 2000, ${FROM_2026}, 'secondary_sources', 'Luật Thuế GTGT 48/2024/QH15'),
  ('income_tax_on_goods', 500, ${FROM_2026}, 'law_text', '${ANNEX}'),
  ('income_tax_on_services', 2000, ${FROM_2026}, 'law_text', '${ANNEX}'),
  ('income_tax_on_production', 1500, ${FROM_2026}, 'law_text', '${ANNEX}'),
  ('income_tax_on_leasing', 5000, ${FROM_2026}, 'law_text', '${ANNEX}'),
  ('income_tax_on_other', 1000, ${FROM_2026}, 'law_text', '${ANNEX}'),
  ('low_profit_rate', 15000, ${FROM_2026}, 'secondary_sources', 'Luật Thuế TNCN 2025; ${DECREE_68}'),
  ('middle_profit_rate', 17000, ${FROM_2026}, 'secondary_sources', 'Luật Thuế TNCN 2025; ${DECREE_68}'),
  ('high_profit_rate', 20000, ${FROM_2026}, 'secondary_sources', 'Luật Thuế TNCN 2025; ${DECREE_68}'),
  ('income_relief', 30000, ${INCOME_RELIEF}),
  ('income_relief_limit', 10000000000, ${INCOME_RELIEF}),
  ('vat_relief', 20000, ${VAT_RELIEF}),
  ('reduced_vat_rate', 8000, ${VAT_RELIEF}),
  ('cash_payment_limit', 5000000, '2025-07-01', null, 'secondary_sources', 'Nghị định 181/2025/NĐ-CP, Điều 26; ${DECREE_68}, Điều 6');

-- A taxpayer is no record, so each of its stores keeps the choice, and the newest row counts.
create table tax_methods (
  id ${id},
  store_id bigint not null references stores on delete cascade,
  year integer not null,
  method text not null,
  unique (store_id, year)
);

alter table products add column tax_activity text not null default 'goods';
update products set tax_activity = 'services' where kind = 'service';
alter table document_lines add column tax_activity text not null default 'goods';
update document_lines set tax_activity = 'services' where kind = 'service';

alter table voucher_categories add column tax_group ${key} not null default 'other';
update voucher_categories set tax_group = 'wages' where name = 'Tiền lương';
update voucher_categories set tax_group = 'services' where name in ('Tiền thuê mặt bằng', 'Điện nước', 'Vận chuyển');

update roles set permissions = permissions || ' taxes-list taxes-update' where store_id is null and name = 'Kế toán';
`;
