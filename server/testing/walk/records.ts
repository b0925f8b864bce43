import { addDays } from '../../../domain/dates';
import { ROLE } from '../../../domain/permissions';
import { PLAIN_LISTS } from '../../areas/catalogue/master-lists';
import { declaredKinds } from '../../documents';
import { ROUTES } from '../../routes';
import { addAccount, addStore, nextSerial } from '../accounts';
import { type Api, formOf, ok } from '../api';
import { anyonesBill, importBill } from '../bills';
import { counterOf } from '../counter';
import { pngFile } from '../files';
import { invoicingFields } from '../invoicing';
import { tokenFor } from '../sepay';
import { daysAgo, openShop, voucherBody } from '../shop';
import { openAccount } from '../statements';
import { IS_POSTGRES } from '../storage';
import { upload } from '../workbooks';
import { sampleFor } from './requests';

/** Odd figures, so that a reply which gives one away can be told. Two purchases average to the first. */
export const COSTS = { average: 62_223, standard: 77_773, bought: 200 };

export type World = Awaited<ReturnType<typeof openWorld>>;

/** Two stores of two businesses under one owner. Every name in them holds `marker`. */
export async function openWorld(admin: Api, marker: string, fields?: object) {
  const named = () => `${marker} ${nextSerial()}`;
  const shop = await openShop(admin, {
    name: named(),
    logo: pngFile(),
    bank_qr: pngFile(),
    ...invoicingFields(),
    ...fields,
  });
  const branch = await addStore(admin, { name: named() });
  await ok(admin.put(`/accounts/${shop.owner.id}`, { name: named(), store_ids: [branch.id] }));
  const seller = await addAccount(admin, { store_id: shop.store_id, role: ROLE.salesStaff, name: named() });
  return { ...shop, admin, branch, seller, named, storeIds: [shop.store_id, branch.id] };
}

function adding(path: string, fields?: object) {
  return (world: World) => ok(world.api.post(path, { name: world.named(), ...fields }));
}

const routeNamed = (name: string) => ROUTES.find((route) => route.name === name);

/** Posts the least that the route which creates this kind accepts. */
function creating(kind: string) {
  return async (world: World, need: Records) => {
    const { path, input } = await sampleFor(routeNamed(`create${kind}`), need);
    return ok(world.api.post(path, { ...input, ...(input.name && { name: world.named() }) }));
  };
}

function approved(path: string, draftKind: string) {
  return async (world: World, need: Records) =>
    ok(world.api.post(`${path}/approve/${(await MAKERS[draftKind](world, need)).id}`));
}

function importing(path: string) {
  return async (world: World) => {
    const file = `Mã,Tên\nN${nextSerial()},${world.named()}`;
    return { id: (await ok(upload(world.api, path, file, { file_name: world.named() }))).import_id };
  };
}

async function bankLine(world: World, need: Records) {
  const bank = await need('BankAccount');
  await bank.bring([[`FT${nextSerial()}`, 5_000, world.named()]]);
  return (await bank.lines()).at(-1);
}

/** Of a service, at a price that it never had. */
function offlineSale(fields?: object) {
  return async (world: World) => {
    const service = await world.addProduct({ name: world.named(), kind: 'service' });
    await counterOf(world.api).sell([[service, 1, 9_000, fields]], { offline: true });
    return (await counterOf(world.api).listed()).at(-1);
  };
}

/** How to make each kind of record, under the name that operation ids give it. `need` gives another kind. */
const MAKERS: Record<string, (world: World, need: Records) => unknown> = {
  Store: (world) => ({ id: world.store_id }),
  Business: async (world) => ({ id: (await ok(world.api.get(`/stores/${world.store_id}`))).business_id }),
  Branch: (world) => world.branch,
  UnusedStore: (world) => addStore(world.admin, { name: world.named() }),
  // PostgreSQL is backed up by its own tools.
  Backup: (world) => (IS_POSTGRES ? { name: 'none' } : ok(world.admin.post('/backups'))),
  SalesPerson: (world) => world.seller,
  Role: adding('/roles'),
  ApiKey: (world) =>
    adding('/api-keys', { permissions: ['product-list'], store_ids: [world.store_id] })(world),
  Account: (world) => ok(world.api.post('/accounts', { ...accountFields(), name: world.named() })),
  ProductImport: importing('/products'),
  AgencyImport: importing('/agents'),
  SupplierImport: importing('/supplier'),
  Brand: adding('/brands'),
  Unit: adding('/units'),
  Category: adding('/categories'),
  SubCategory: async (world, need) =>
    adding('/categories', { parent_id: (await need('Category')).id })(world),
  WarrantyPeriod: adding('/quarranty', { months: 12 }),
  ...Object.fromEntries(PLAIN_LISTS.map(({ names }) => [names.one, creating(names.one)])),
  VoucherCategory: adding('/voucher-categories'),
  Fund: adding('/funds', { kind: 'banking' }),
  TaxRule: (world) => ok(world.admin.post('/tax/rules', taxRuleFields())),
  SavedView: adding('/saved-views', { list: 'orders', query: '' }),
  Printer: adding('/printers', { paper: 'a5' }),
  Agency: (world) => world.addAgent({ name: world.named() }),
  Supplier: (world) => world.addSupplier({ name: world.named() }),
  Contact: async (_, need) => ({ id: (await need('Agency')).contact_id }),
  Item: async (_, need) => ({ id: (await need('StockedProduct')).item_id }),

  async Product(world) {
    const product = await world.addProduct({
      name: world.named(),
      price: 100_000,
      cost_price: COSTS.standard,
    });
    await ok(world.api.put(`/products/${product.id}/image`, formOf({ image: pngFile() })));
    return product;
  },
  BranchProduct: (world) =>
    world.addProduct({ name: world.named(), code: `CN${nextSerial()}`, store_id: world.branch.id }),
  async StockedProduct(world) {
    const product = await world.addProduct({ name: world.named(), price: 100_000 });
    const lines = [-1_000, 1_000].map((spread) => [product, COSTS.bought / 2, COSTS.average + spread]);
    await world.buy(world.supplier, lines, { date: daysAgo(5) });
    return product;
  },

  async Lot(world, need) {
    const product = await world.addProduct({ name: world.named(), tracks_lots: 1 });
    const fields = { lot: world.named(), expires_on: daysAgo(-5) };
    await world.buy(
      world.supplier,
      [-1_000, 1_000].map((spread) => [product, COSTS.bought / 2, COSTS.average + spread, fields]),
    );
    await world.sell(await need('Agency'), [[product, 1]]);
    return (await ok(world.api.get('/inventory/lots', { product_id: product.id })))[0];
  },

  Order: async (world, need) =>
    world.draftOrder(await need('Agency'), [
      [await need('StockedProduct'), 2],
      [await need('StockedProduct'), 1],
    ]),
  OrderLine: async (_, need) => (await need('Order')).details[0],
  ApprovedOrder: async (world, need) => world.sell(await need('Agency'), [[await need('StockedProduct'), 3]]),
  SoldLine: async (_, need) => (await need('ApprovedOrder')).details[0],
  TripOrder: (world, need) => MAKERS.ApprovedOrder(world, need),
  TripLine: async (_, need) => (await need('TripOrder')).details[0],
  Trip: async (world, need) =>
    ok(world.api.post('/trips', { driver: world.named(), order_ids: [(await need('TripOrder')).id] })),
  OfflineSale: offlineSale(),
  HeldSale: offlineSale({ unit: 'Két' }),
  Receipt: async (world, need) =>
    world.draftReceipt(await need('Supplier'), [[await need('StockedProduct'), 1, 50_000]]),
  Expense: (world) =>
    ok(
      world.api.post(
        '/abilities',
        voucherBody('payment', 5_000, { name: world.named(), category: world.named() }),
      ),
    ),
  PurchaseLine: async (_, need) => (await need('ApprovedPurchaseOrder')).items[0],
  LowProduct: (world) => world.addProduct({ name: world.named(), min_stock: 5 }),
  ApprovedStockIn: async (world, need) =>
    world.buy(await need('Supplier'), [[await need('StockedProduct'), 1, 50_000]]),
  async ImportedStockIn(world, need) {
    const matches = { 1: { product_id: (await need('StockedProduct')).id } };
    return ok(importBill(world.api, anyonesBill(), { supplier_id: (await need('Supplier')).id, matches }));
  },
  ApprovedReceipt: async (world, need) =>
    world.buy(null, [[await need('StockedProduct'), 1]], { receipt_type: 1, reason: 'internal' }),
  Voucher: async (world, need) => world.collect(await need('Agency'), 5_000, { name: world.named() }),
  async BankAccount(world) {
    const bank = await openAccount(world.api, { name: world.named(), account_number: `7700${nextSerial()}` });
    return { ...bank, id: bank.fund_id };
  },
  // The owner of a branch alone may not connect one.
  async BankFeed({ api, admin, named, store_id }) {
    const account_number = `6600${nextSerial()}`;
    await openAccount(api, { name: named(), account_number });
    return ok(admin.post('/bank-feeds', { store_id, api_token: tokenFor(account_number) }));
  },
  FeedAccount: async (_, need) => (await need('BankFeed')).accounts[0],
  FedFund: async (_, need) => (await need('FeedAccount')).fund,
  BankLine: bankLine,
  IgnoredLine: async (world, need) => ok((await need('BankAccount')).ignore(await bankLine(world, need))),
  TypedTransfer: async (world, need) =>
    world.collect(await need('Agency'), 5_000, {
      payment_method: 'banking',
      fund_id: (await need('BankAccount')).id,
    }),
  Till: adding('/funds', { kind: 'cash' }),
  // Of an account of its own, so that the owner can still open one.
  async OpenShift(world) {
    const cashier = await world.hire(ROLE.owner, { name: world.named() });
    return ok(cashier.api.post('/shifts', { opening_cash: 500_000 }));
  },
  async Shift(world) {
    const { id } = await MAKERS.OpenShift(world);
    await ok(world.api.post(`/shifts/cash-in/${id}`, { value: 50_000, reason: world.named() }));
    return ok(world.api.post(`/shifts/close/${id}`, { counted_cash: 549_000 }));
  },
  DebtAdjustment: async (world, need) =>
    ok(
      world.api.post('/debt-adjustments', {
        agency_id: (await need('Agency')).id,
        kind: 'opening',
        value: 7_000,
        note: world.named(),
      }),
    ),
  CommissionRate: creating('CommissionRate'),
  SalesTarget: creating('SalesTarget'),
  OwnAgency: (world) => world.addAgent({ name: world.named(), sales_id: world.seller.id }),
  HeldVoucher: async (world, need) =>
    ok(
      world.seller.api.post('/abilities', {
        type: 'receipt_voucher',
        name: world.named(),
        value: 1_000,
        payment_method: 'cash',
        agency_id: (await need('OwnAgency')).id,
      }),
    ),

  WarrantyTicket: async (world, need) =>
    ok(
      world.api.post('/warranty', {
        order_detail_id: (await need('SoldLine')).id,
        quantity: 1,
        problem: world.named(),
        out_of_warranty: true,
      }),
    ),
  CheckSheet: async (world, need) =>
    ok(
      world.api.post('/inventory-check-sheet', {
        details: [{ product_id: (await need('StockedProduct')).id, actual_quantity: 150 }],
      }),
    ),
  // From the branch, so that the home store receives it.
  async SentTransfer(world) {
    const { api, branch, store_id, named } = world;
    const { id: product_id } = await MAKERS.BranchProduct(world);
    const details = [{ product_id, quantity: 2, stock_value: COSTS.standard }];
    await ok(api.post('/opening-stock', { store_id: branch.id, note: named(), details }));
    const draft = await ok(
      api.post('/transfers', { store_id: branch.id, to_store_id: store_id, items: details }),
    );
    return ok(api.post(`/transfers/approve/${draft.id}`, { receive_later: true }));
  },
  SentLine: async (_, need) => (await need('SentTransfer')).items[0],
  async TransferReceipt(world) {
    const { id } = await MAKERS.SentTransfer(world);
    return (await ok(world.api.post(`/transfers/receive/${id}`))).receipt;
  },
  ApprovedTransferReceipt: (_, need) => need('TransferReceipt'),
  OpeningStock: async (world) =>
    ok(
      world.api.post('/opening-stock', {
        note: world.named(),
        details: [
          {
            product_id: (await world.addProduct({ name: world.named() })).id,
            quantity: 1,
            stock_value: COSTS.standard,
          },
        ],
      }),
    ),

  async Invoice(world, need) {
    const { id } = await need('ApprovedOrder');
    const invoice = await ok(world.api.post(`/viettel-invoices/create/${id}`, { confirm_zero_vat: true }));
    // Fetches its files and the counts of numbers now, so that no read changes them later.
    await ok(world.api.post(`/viettel-invoices/refresh/${invoice.id}`));
    await ok(world.api.post('/viettel-invoices/test-connection', { store_id: world.store_id }));
    return invoice;
  },

  InvoicedOrder: async (_, need) => ({ id: (await need('Invoice')).order_id }),

  PriceList: async (world, need) =>
    adding('/price-lists', { rows: [{ product_id: (await need('Product')).id, price: 95_000 }] })(world),
  Promotion: async (world, need) =>
    adding('/promotions', { kind: 'percent', percent: 5, product_ids: [(await need('Product')).id] })(world),
  async AssignedProduct(world, need) {
    const product = await need('Product');
    await ok(
      world.api.post('/assign-products', {
        sales_id: world.seller.id,
        selected_prods: [{ id: product.id, price: 90_000 }],
      }),
    );
    return product;
  },
  async PriceChange(world, need) {
    const { id } = await need('Product');
    await ok(world.api.post('/price-changes', { ids: [id], price: 110_000, date: daysAgo(-9) }));
    return (await ok(world.api.get('/price-changes', { product_id: id })))[0];
  },
};

for (const { name, path } of declaredKinds()) {
  MAKERS[name] ??= creating(name);
  if (routeNamed(`approve${name}`)) MAKERS[`Approved${name}`] ??= approved(path, name);
}

export const KINDS = Object.keys(MAKERS);

export function accountFields() {
  const user_name = `walker${nextSerial()}`;
  const contact = { email: 'walker@example.com', phone: '0905550103', address: '4 Lê Lợi, Huế' };
  return { ...contact, user_name, password: 'walker-secret', identity_number: '1', role: ROLE.salesStaff };
}

/** Far in the future, so that it changes no figure. */
export function taxRuleFields() {
  const starts_on = addDays('2500-01-01', nextSerial() % 100_000);
  return { rule: 'vat_on_other', percent: 2, starts_on, basis: 'law_text', source: 'Luật mới' };
}

export type Records = (kind: string) => Promise<{ id: number }>;

/** A new set of a world's records. Each kind is made once, when it is first needed. */
export function recordsOf(world: World): Records {
  const made = new Map();
  return function need(kind) {
    if (!made.has(kind)) made.set(kind, Promise.resolve(MAKERS[kind](world, need)));
    return made.get(kind);
  };
}

/** One record of every kind that a store holds. */
export async function furnish(world: World): Promise<Records> {
  const need = recordsOf(world);
  for (const kind of KINDS.filter((name) => name !== 'Backup')) await need(kind);
  return need;
}
