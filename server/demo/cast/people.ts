export const DEMO_PASSWORD = 'demo1234';

interface Person {
  name: string;
  /** The role's name in the app. */
  role: string;
  /** For the list of sign-ins. */
  description: string;
}

export const PEOPLE = {
  owner: { name: 'Trần Thị Thu Hà', role: 'Chủ cửa hàng', description: 'owner of both stores' },
  cashier: { name: 'Lê Ngọc Diễm', role: 'Thu ngân', description: 'cashier' },
  keeper: { name: 'Võ Văn Tài', role: 'Thủ kho', description: 'storekeeper' },
  accountant: { name: 'Đặng Thanh Thuý', role: 'Kế toán', description: 'accountant' },
  sales1: { name: 'Nguyễn Minh Khoa', role: 'Nhân viên bán hàng', description: 'sales staff' },
  sales2: { name: 'Phạm Hoàng Yến', role: 'Nhân viên bán hàng', description: 'sales staff' },
  driver1: { name: 'Lý Văn Sơn', role: 'Tài xế', description: 'driver' },
  driver2: { name: 'Thạch Minh Đức', role: 'Tài xế', description: 'driver' },
  admin: { name: 'Huỳnh Quốc Bảo', role: 'Super Admin', description: 'Super Admin' },
  grocer: { name: 'Lâm Thị Ba', role: 'Chủ cửa hàng', description: 'owner of a household grocery' },
} satisfies Record<string, Person>;

export type UserName = keyof typeof PEOPLE;
export const USER_NAMES = Object.keys(PEOPLE) as UserName[];
