import type { UserName } from './people';

// Every business, person and number of the demo is invented.

export interface SupplierPlan {
  name: string;
  group: string;
  address: string;
  contact: string;
  brands: readonly string[];
  /** Days of credit. */
  terms: number;
}

export const SUPPLIERS: readonly SupplierPlan[] = [
  {
    name: 'Công ty CP Bia Cửu Giang',
    group: 'Nhà máy',
    address: 'Lô 12 KCN Trà Nóc, Cần Thơ',
    contact: 'Lâm Chí Thành',
    brands: ['Cửu Giang', 'Sếu Đỏ'],
    terms: 21,
  },
  {
    name: 'Công ty TNHH Nước ngọt Sao Mai Việt',
    group: 'Nhà máy',
    address: 'Lô 7 KCN Long Hậu, Tây Ninh',
    contact: 'Bùi Kim Ngân',
    brands: ['Sao Mai', 'Trâu Vàng'],
    terms: 30,
  },
  {
    name: 'Công ty CP Nước khoáng Suối Mây',
    group: 'Nhà máy',
    address: '25 Trần Phú, Bảo Lộc, Lâm Đồng',
    contact: 'Hồ Đức Trí',
    brands: ['Suối Mây'],
    terms: 14,
  },
  {
    name: 'Công ty TNHH Phân phối Vườn Nam',
    group: 'Nhà phân phối',
    address: '310 Kinh Dương Vương, TP. Hồ Chí Minh',
    contact: 'Dương Mỹ Linh',
    brands: ['Đồi Sương', 'Vườn Nam'],
    terms: 30,
  },
];

type PayingHabit = 'on_delivery' | 'on_time' | 'in_parts' | 'late';

export interface AgentPlan {
  name: string;
  address: string;
  habit: PayingHabit;
  /** How often it orders, against the others. */
  weight: number;
  credit_limit: number | null;
  seller?: UserName;
}

type Row = [name: string, address: string, habit: PayingHabit, weight: number, limitInMillions?: number];

function agentsOf(seller: UserName | undefined, rows: Row[]): AgentPlan[] {
  return rows.map(([name, address, habit, weight, limit]) => {
    const credit_limit = limit === undefined ? null : limit * 1_000_000;
    return { name, address, habit, weight, credit_limit, seller };
  });
}

export const DEPOT_AGENTS: readonly AgentPlan[] = [
  ...agentsOf('sales1', [
    ['Đại lý Tư Thắng', '54 Mậu Thân, Ninh Kiều, Cần Thơ', 'on_time', 5, 250],
    ['Đại lý Hồng Đào', '211 Đường 30 Tháng 4, Cần Thơ', 'in_parts', 4, 200],
    ['Tạp hoá Cô Sáu', '9 Đề Thám, Ninh Kiều, Cần Thơ', 'on_delivery', 2, 0],
    ['Nhà hàng Bến Lục Bình', '2 Hai Bà Trưng, Ninh Kiều, Cần Thơ', 'late', 2, 180],
    ['Quán nhậu Út Đực', '77 Trần Văn Hoài, Cần Thơ', 'in_parts', 2, 120],
    ['Siêu thị mini An Khánh', '130 Nguyễn Văn Cừ, Cần Thơ', 'on_time', 3, 150],
    ['Căng tin Trường Hoa Sứ', '18 Lý Tự Trọng, Ninh Kiều, Cần Thơ', 'on_time', 1, 80],
  ]),
  ...agentsOf('sales2', [
    ['Đại lý Phước Lộc', '402 Quốc lộ 1, Cái Răng, Cần Thơ', 'on_time', 5, 250],
    ['Đại lý Năm Đẹp', '66 Lê Hồng Phong, Bình Thuỷ, Cần Thơ', 'in_parts', 3, 180],
    ['Karaoke Ánh Trăng', '15 Võ Nguyên Giáp, Cái Răng, Cần Thơ', 'late', 1, 60],
    ['Tạp hoá Bảy Hiền', 'Chợ Ô Môn, Cần Thơ', 'on_delivery', 2, 0],
    ['Tiệc cưới Hoàng Cúc', '88 Cách Mạng Tháng 8, Cần Thơ', 'late', 2, 200],
    ['Đại lý Đức Ký', '23 Lê Lợi, Thốt Nốt, Cần Thơ', 'on_time', 3, 150],
  ]),
  ...agentsOf(undefined, [
    ['Công ty TNHH Du lịch Cồn Gió', '5 Ngô Quyền, Ninh Kiều, Cần Thơ', 'on_time', 2],
    ['Khách sạn Phù Sa Vàng', '31 Châu Văn Liêm, Cần Thơ', 'on_time', 1],
  ]),
];

/** Two of the depot's agents also buy at the branch, where no sales person looks after them. */
const IN_BOTH_STORES = DEPOT_AGENTS.filter(({ name }) =>
  ['Đại lý Phước Lộc', 'Tiệc cưới Hoàng Cúc'].includes(name),
);

export const BRANCH_AGENTS: readonly AgentPlan[] = [
  ...agentsOf(undefined, [
    ['Tạp hoá Dì Ba', '12 Trưng Nữ Vương, Vĩnh Long', 'on_delivery', 3, 0],
    ['Đại lý Thanh Tùng', '95 Phó Cơ Điều, Vĩnh Long', 'on_time', 4, 80],
    ['Quán ăn Cầu Lộ', '7 Lê Thái Tổ, Vĩnh Long', 'in_parts', 2, 50],
    ['Nhà vườn Sáu Giàu', 'Cù lao An Bình, Vĩnh Long', 'late', 1, 50],
    ['Cà phê Gốm Đỏ', '60 Hưng Đạo Vương, Vĩnh Long', 'on_time', 2, 40],
  ]),
  ...IN_BOTH_STORES.map((agent) => ({ ...agent, weight: 2, seller: undefined })),
];
