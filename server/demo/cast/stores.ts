import type { Dong } from '../../../domain/money';
import { MOCK_PASSWORD } from '../../viettel/mock';
import { type AgentPlan, BRANCH_AGENTS, DEPOT_AGENTS } from './partners';
import type { UserName } from './people';

export interface StorePlan {
  /** What the store's form is given. */
  profile: Record<string, string | number> & { name: string; prices_include_vat: 0 | 1 };
  customers: readonly AgentPlan[];
  clerk: UserName;
  storekeeper: UserName;
  bookkeeper: UserName;
  /** On a usual day. */
  orders: { agents: number; counter: number };
  casesPerLine: number;
  /** Days between two deliveries of one supplier. */
  deliveryCycle: number;
  capital: Dong;
  monthly: { rent: Dong; wages: Dong; utilities: Dong; freight: Dong };
}

const COMPANY = {
  business_name: 'Công ty TNHH Thương mại Nước giải khát Sông Xanh',
  is_company: 1,
  default_vat: 10,
  template_code: '1/001',
  invoice_password: MOCK_PASSWORD,
  invoice_min_num: 50,
  bank_bin: '970436',
  bank_account_name: 'CONG TY TNHH TM NGK SONG XANH',
};

export const DEPOT: StorePlan = {
  profile: {
    ...COMPANY,
    name: 'Sông Xanh Cần Thơ',
    email: 'cantho@songxanh.example',
    phone: '02925550168',
    address: '168 Nguyễn Văn Linh, phường Tân An, Cần Thơ',
    supplier_tax_code: '1809990017',
    invoice_username: '1809990017',
    invoice_series: 'C26TAA',
    bank_account_number: '0000111222333',
    bank_branch: 'Cần Thơ',
    prices_include_vat: 0,
  },
  customers: DEPOT_AGENTS,
  clerk: 'cashier',
  storekeeper: 'keeper',
  bookkeeper: 'accountant',
  orders: { agents: 1.35, counter: 0.35 },
  casesPerLine: 24,
  deliveryCycle: 14,
  capital: 1_500_000_000,
  monthly: { rent: 16_000_000, wages: 46_000_000, utilities: 3_200_000, freight: 6_500_000 },
};

export const BRANCH: StorePlan = {
  profile: {
    ...COMPANY,
    name: 'Sông Xanh Vĩnh Long',
    email: 'vinhlong@songxanh.example',
    phone: '02705550142',
    address: '42 Phạm Thái Bường, phường Phước Hậu, Vĩnh Long',
    supplier_tax_code: '1809990017-001',
    invoice_username: '1809990017-001',
    invoice_series: 'C26TAB',
    bank_account_number: '0000111222444',
    bank_branch: 'Vĩnh Long',
    prices_include_vat: 1,
  },
  customers: BRANCH_AGENTS,
  clerk: 'owner',
  storekeeper: 'owner',
  bookkeeper: 'owner',
  orders: { agents: 0.45, counter: 0.3 },
  casesPerLine: 12,
  deliveryCycle: 28,
  capital: 650_000_000,
  monthly: { rent: 6_000_000, wages: 9_000_000, utilities: 1_100_000, freight: 1_400_000 },
};
