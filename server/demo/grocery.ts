import { randomUUID } from 'node:crypto';
import { sumBy } from '../../domain/arithmetic';
import { addDays, addMonths, type Day, firstOfMonth } from '../../domain/dates';
import { OPENING_CASH_CATEGORY } from '../../domain/documents';
import { ROLE } from '../../domain/permissions';
import type { App } from '../app';
import { MOCK_PASSWORD } from '../viettel/mock';
import { formOf, type Saved } from './client';
import { accountOf } from './opening/company';
import { createRandom } from './random';
import type { Shop } from './shop';

// A household with a business and an owner of its own. A few large orders take it past the tax-free line cheaply.

const PROFILE = {
  name: 'Tạp hoá Cô Ba',
  business_name: 'Hộ kinh doanh Lâm Thị Ba',
  business_kind: 'shop',
  is_company: 0,
  supplier_tax_code: '092178009990',
  email: 'coba@taphoa.example',
  phone: '02925550133',
  address: '33 Mậu Thân, phường Ninh Kiều, Cần Thơ',
  bank_bin: '970436',
  bank_account_number: '0000333444555',
  bank_account_name: 'LAM THI BA',
};

/** `bulk` is about what the canteen takes in a fortnight. */
const GOODS = [
  { name: 'Gạo thơm Phù Sa 10 kg', unit: 'Bao', price: 215_000, bulk: 110 },
  { name: 'Dầu ăn Hướng Dương 5 lít', unit: 'Can', price: 245_000, bulk: 40 },
  { name: 'Nước mắm Hòn Xanh 750 ml', unit: 'Chai', price: 48_000, bulk: 90 },
  { name: 'Đường cát trắng 1 kg', unit: 'Gói', price: 27_000, bulk: 130 },
  { name: 'Mì gói Tôm Vàng', unit: 'Thùng', price: 118_000, bulk: 60 },
  { name: 'Trứng gà hộp 10 quả', unit: 'Hộp', price: 32_000, bulk: 220 },
];
const DELIVERY = { name: 'Xếp kho và chia suất', unit: 'Lần', price: 900_000, kind: 'service' };
const CYCLE_DAYS = 14;
const SPARE = 25;
const INVOICING = {
  invoice_username: PROFILE.supplier_tax_code,
  invoice_password: MOCK_PASSWORD,
  template_code: '2/002',
  invoice_series: 'C26MBB',
  invoices_counter: 1,
};
const SEED = 20_260_101;

function firstOfQuarter(day: Day): Day {
  return addMonths(firstOfMonth(day), -((Number(day.slice(5, 7)) - 1) % 3));
}

/** Opens the grocery, and gives what it does on a day. */
export async function openGrocery(
  [depot]: readonly Shop[],
  background: App['services']['background'],
): Promise<(date: Day, age: number, daysLeft: number) => Promise<void>> {
  if (!depot) throw new Error('The company opens first.');
  const { admin, grocer } = depot.staff;
  const random = createRandom(SEED);
  const { id: store_id } = await admin.post('/stores', formOf(PROFILE));
  await admin.post('/accounts', { ...accountOf('grocer'), role: ROLE.owner, store_id });
  const goods: ((typeof GOODS)[number] & Saved & { stock: number })[] = [];
  for (const item of GOODS) goods.push({ ...item, stock: 0, id: (await grocer.post('/products', item)).id });
  const delivery = await grocer.post('/products', DELIVERY);
  await grocer.put('/counter/setup', { store_id, favourite_ids: goods.map(({ id }) => id) });
  const partner = (path: string, name: string, phone: string) =>
    grocer.post(path, { name, phone, address: 'Cần Thơ' });
  const supplier = await partner('/supplier', 'Công ty Thực phẩm Phù Sa', '02925550171');
  const canteen = await partner('/agency/upsert', 'Bếp ăn Xưởng may Tây Đô', '02925550172');
  const voucher = (type: string, category: string, name: string, value: number, more?: object) =>
    grocer.post('/abilities', {
      type: `${type}_voucher`,
      category,
      name,
      value,
      payment_method: 'banking',
      ...more,
    });
  await voucher('receipt', OPENING_CASH_CATEGORY, 'Lâm Thị Ba', 80_000_000);
  await voucher('receipt', OPENING_CASH_CATEGORY, 'Lâm Thị Ba', 12_000_000, { payment_method: 'cash' });

  async function post(save: string, approve: string, body: object): Promise<number> {
    const { id, total } = await grocer.post<Saved & { total: number }>(save, body);
    await grocer.post(`${approve}/approve/${id}`, { payment: { value: total, payment_method: 'banking' } });
    return id;
  }

  async function restock(cycle: number): Promise<void> {
    const items = goods.map((item) => {
      const quantity = Math.round(item.bulk * 1.2) + SPARE - item.stock;
      item.stock += quantity;
      return { product_id: item.id, quantity, price: (item.price / 100) * random.between(82, 87) };
    });
    const invoice =
      cycle % 12 === 11 ? {} : { invoice_series: 'C26TPS', invoice_no: String(400 + cycle * 37) };
    await post('/receipt/manual-create', '/receipt', {
      receipt_type: 0,
      supplier_id: supplier.id,
      items,
      ...invoice,
    });
  }

  function take(item: (typeof goods)[number], quantity: number) {
    item.stock -= quantity;
    return { product_id: item.id, quantity, unit_price: item.price };
  }

  async function sellAtCounter(): Promise<void> {
    const details = [random.pick(goods), random.pick(goods)].map((item) => take(item, random.between(1, 2)));
    const value = sumBy(details, ({ quantity, unit_price }) => quantity * unit_price);
    const payments = [{ value, payment_method: 'cash' }];
    await grocer.post('/counter/sales', { client_id: randomUUID(), details, payments });
    await background.idle();
  }

  return async (date, age, daysLeft) => {
    // It has issued invoices since the last quarter began, and forgot that quarter's last one to the canteen.
    const thisQuarter = firstOfQuarter(addDays(date, daysLeft));
    const lastQuarter = addMonths(thisQuarter, -3);
    if (date === lastQuarter) await grocer.put(`/stores/${store_id}`, formOf(INVOICING));
    if (age % CYCLE_DAYS === 0) await restock(age / CYCLE_DAYS);
    if (age % CYCLE_DAYS === 2) {
      const lines = goods.map((item) => take(item, Math.round((item.bulk * random.between(85, 115)) / 100)));
      const details = [...lines, { product_id: delivery.id, quantity: 1 }];
      const id = await post('/orders/upsert', '/orders', { agency_id: canteen.id, details });
      const isForgotten = date < thisQuarter && addDays(date, CYCLE_DAYS) >= thisQuarter;
      if (date >= lastQuarter && !isForgotten) await grocer.post(`/viettel-invoices/create/${id}`, {});
    }
    for (let left = daysLeft < 5 ? 3 : Number(age % 7 === 4); left > 0; left--) await sellAtCounter();
    if (date.endsWith('-05'))
      await voucher('payment', 'Điện nước', 'Điện lực Ninh Kiều', random.between(90, 130) * 10_000, {
        invoice_no: String(7_000 + age),
      });
    if (/-(06|12)-20$/.test(date)) {
      const bonus = {
        supplier_id: supplier.id,
        kind: 'price',
        value: -4_000_000,
        note: 'Thưởng doanh số sáu tháng',
      };
      await grocer.post('/debt-adjustments', bonus);
    }
  };
}
