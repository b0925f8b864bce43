import type { Saved } from '../client';
import type { Job, Workday } from '../shop';
import { approveOrder, draftOrder, someAgent } from './orders';

const COOLER = {
  code: 'TU-200',
  name: 'Tủ mát Băng Sơn 200 lít',
  unit: 'Cái',
  vat: 10,
  price: 6_500_000,
  cost_price: 5_200_000,
};
const DAYS_TO_FAULT = 25;
const DAYS_PER_STEP = 4;

/** Each cooler's fault, how many days before today it comes in, and what is done about it. */
const FAULTS = [
  {
    daysAgo: 210,
    problem: 'Tủ chạy nhưng không lạnh',
    steps: [
      { status: 'in_repair', note: 'Gửi trạm bảo hành nạp ga' },
      { status: 'returned', note: 'Đã hàn ống và nạp ga' },
    ],
  },
  {
    daysAgo: 130,
    problem: 'Nứt cửa kính',
    steps: [{ status: 'refused', note: 'Nứt do va đập, không thuộc bảo hành' }],
  },
  {
    daysAgo: 60,
    problem: 'Máy nén không khởi động',
    steps: [
      { status: 'in_repair', note: 'Chờ hãng kiểm tra máy nén' },
      { status: 'returned', note: 'Không sửa được, đổi tủ mới', exchange: true },
    ],
  },
  { daysAgo: 6, problem: 'Quạt kêu to', steps: [{ status: 'in_repair', note: 'Đang chờ quạt thay thế' }] },
  { daysAgo: 1, problem: 'Đèn trong tủ không sáng', steps: [] },
];

async function stockCoolers({ shop }: Workday): Promise<Saved> {
  const { id: store_id, staff } = shop;
  const periods = await staff.owner.get<(Saved & { months: number })[]>(
    `/quarranty/all?store_id=${store_id}`,
  );
  const period =
    periods.find(({ months }) => months === 12) ??
    (await staff.owner.post<Saved>('/quarranty', { store_id, name: '12 tháng', months: 12 }));
  const cooler = await staff.owner.post('/products', { ...COOLER, store_id, quarranty_id: period.id });
  const supplier = await staff.owner.post('/supplier', {
    store_id,
    name: 'Điện lạnh Băng Sơn',
    phone: '02925550177',
    address: '77 Mậu Thân, phường Ninh Kiều, Cần Thơ',
  });
  const { id, total } = await staff.owner.post<Saved & { total: number }>('/receipt/manual-create', {
    store_id,
    receipt_type: 0,
    supplier_id: supplier.id,
    items: [
      { product_id: cooler.id, quantity: FAULTS.length + 4, price: COOLER.cost_price, vat: COOLER.vat },
    ],
  });
  await staff.owner.post(`/receipt/approve/${id}`, { payment: { value: total, payment_method: 'banking' } });
  return cooler;
}

async function sellFaultyCooler(
  day: Workday,
  cooler: Saved,
  { problem, steps }: (typeof FAULTS)[number],
): Promise<void> {
  const { shop, random } = day;
  const storekeeper = shop.staff[shop.storekeeper];
  const order = await draftOrder(shop, someAgent(day).id, [
    { detail: { product_id: cooler.id, quantity: 1 }, takes: [] },
  ]);
  const { details } = await approveOrder(shop, order, {
    payment: { value: order.total, payment_method: 'banking' },
  });
  const serial_number = `BS${random.between(100_000, 999_999)}`;

  day.later(DAYS_TO_FAULT, async ({ later }) => {
    const { id } = await storekeeper.post('/warranty', {
      order_detail_id: details[0]?.id,
      quantity: 1,
      problem,
      serial_number,
    });
    for (const [index, step] of steps.entries())
      later((index + 1) * DAYS_PER_STEP, () => storekeeper.post(`/warranty/step/${id}`, step));
  });
}

/** The first store also sells its agents a few coolers, which come back under warranty. */
export const honourWarranties: Job = async (day) => {
  if (day.age > 0 || day.shop !== day.shops[0]) return;
  const cooler = await stockCoolers(day);
  for (const fault of FAULTS)
    day.later(day.daysLeft - fault.daysAgo - DAYS_TO_FAULT, (saleDay) =>
      sellFaultyCooler(saleDay, cooler, fault),
    );
};
