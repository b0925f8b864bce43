import { readdirSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { addDays, isDay } from '../../../../domain/dates';
import { ROLE } from '../../../../domain/permissions';
import { daysAgo, expect, invoicingFields, ok, openShop, test, voucherBody } from '../../../testing';
import { IN_CRATES, stockCrates } from '../../../testing/containers';
import {
  adjustmentsOf,
  CARTON,
  countsOf,
  looseReturnsOf,
  openBranch,
  returnsOf,
  transfersOf,
} from '../../../testing/documents';

/** A row of each shape is enough as a rule. With this set, every row is tried. */
const EVERY_ROW = Boolean(process.env.TAMPER_ALL);

const LEDGER_CODE = readdirSync('server/ledgers', { recursive: true, encoding: 'utf8' })
  .filter((file) => /^[\w/-]+\.ts$/.test(file))
  .map((file) => readFileSync(`server/ledgers/${file}`, 'utf8'))
  .join();

/** Whatever the ledgers insert into, and the tallies. */
const isOfTheBooks = (table: string) =>
  table.endsWith('_tallies') ||
  new RegExp(`(insertInto\\(|insertAll\\(\\s*db,\\s*)'${table}'`).test(LEDGER_CODE);

/** Ids, names, and choices of the moment, which nothing else in the books implies. */
const NO_FIGURE = /\.id$|^lots\.(lot|name_key|search_text|expires_on)$|^receipt_shares\.debit_id$/;

/** Every kind of entry, some of them cancelled on another day. */
async function trade(admin, shop) {
  const { branch, both } = await openBranch(admin, shop);
  const seller = await shop.hire(ROLE.salesStaff);
  const agent = await shop.addAgent({ sales_id: seller.id });
  const [beer, nuts] = [
    await shop.addProduct({ alt_units: [CARTON], vat: 10 }),
    await shop.addProduct({ vat: 8 }),
  ];
  const combo = await shop.addProduct({
    kind: 'combo',
    components: [beer, nuts].map(({ id }) => ({ product_id: id, quantity: 2 })),
  });
  const on = (age: number) => ({ date: daysAgo(age) });
  await ok(
    shop.api.post('/opening-stock', {
      note: 'Đầu kỳ',
      ...on(20),
      details: [{ product_id: nuts.id, quantity: 30, stock_value: 60_001 }],
    }),
  );
  await shop.buy(shop.supplier, [[beer, 3, 190_000, { unit: CARTON.name, vat: 10 }]], on(20));
  const order = await shop.sell(
    agent,
    [
      [beer, 5],
      [combo, 1],
    ],
    on(15),
  );
  await shop.sell(shop.walkIn, [[beer, 2]], on(15));
  const mistake = await shop.sell(agent, [[nuts, 1]], on(15));
  await shop.buy(shop.supplier, [[beer, 1, 9_000]], {
    receipt_type: 1,
    reason: 'supplier_return',
    ...on(14),
  });
  await shop.buy(null, [[beer, 1]], { receipt_type: 1, reason: 'internal', ...on(14) });
  await transfersOf(both).post(branch, [[beer, 4]], on(14));
  await shop.cancelOrder(mistake, on(13));
  await returnsOf(shop.api).post(order, [[0, 1]], on(12));
  await looseReturnsOf(shop.api).post(agent, [[nuts, 1, 3_000]], on(12));
  await countsOf(shop.api).post([[nuts, 40]], on(10));
  await shop.approveReceipt(await shop.draftReceipt(shop.supplier, [[nuts, 3, 2_500]], on(11)), {
    already_counted: true,
  });
  await shop.collect(agent, 7_000, { order_id: order.id, ...on(9) });
  await shop.collect(shop.walkIn, 4_000, on(9));
  await shop.cancelVoucher(await shop.paySupplier(shop.supplier, 50_000, on(8)), on(7));
  await ok(shop.api.post('/abilities', voucherBody('payment', 900, { category: 'Điện', ...on(6) })));
  await ok(shop.api.post('/abilities/move', { from: 'cash', value: 500, ...on(5) }));
  await adjustmentsOf(shop.api).post('price', -1_000, {
    agency_id: agent.id,
    order_id: order.id,
    vat: 10,
    ...on(4),
  });
  const milk = await shop.addProduct({ tracks_lots: 1 });
  // With no stock, so that the milk's balance can be given to it.
  await shop.addProduct();
  const lot = (name: string, days: number) => [milk, 3, 6_000, { lot: name, expires_on: daysAgo(-days) }];
  await shop.buy(shop.supplier, [lot('A', 30), lot('B', 60)], on(3));
  await shop.sell(agent, [[milk, 4]], on(2));
  await shop.collect(agent, 3_000, on(1));
  const bottled = await stockCrates(shop);
  await shop.sell(bottled.agent, [[bottled.beer, 2, undefined, IN_CRATES]]);
  await bottled.crates.move(bottled.crate, { ...bottled.ofAgent, quantity: -1, deposit: 50_000 });
  await Promise.all([bottled.crates.add(), shop.addProduct()]);
  return shop.sell(agent, [[beer, 1]]);
}

/** Values that a column might wrongly hold: its other rows' first, since those pass any foreign key. */
function wrongValues(value: unknown, others: unknown[]): unknown[] {
  const made =
    typeof value === 'string' ? (isDay(value) ? addDays(value, -1) : `${value}x`) : Number(value) + 1;
  return [...new Set([...others, made, 1, 999_999])].filter((other) => other !== value);
}

test(
  'verification sees a change in any column of any ledger, balance or tally',
  { timeout: 600_000 },
  async ({ app, admin }) => {
    const shop = await openShop(admin, invoicingFields());
    const order = await trade(admin, shop);
    await ok(shop.api.post(`/viettel-invoices/create/${order.id}`));
    const isSound = async () => (await ok(admin.get('/books/verify'))).ok;
    expect(await isSound()).toBe(true);

    const { reader } = app.database;
    const tables = (await reader.introspection.getTables()).filter(({ name }) => isOfTheBooks(name));
    expect(tables.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['stock_entries', 'debits', 'sales_days', 'sales_tallies']),
    );

    const unseen: string[] = [];
    const untried: string[] = [];
    for (const { name: table, columns } of tables) {
      // An emptied group of a tally holds no figure.
      const rows = (await reader.selectFrom(table).selectAll().execute()).filter(
        (row) => row.row_count !== 0,
      );
      const change = (from: object, to: object) =>
        app.database.write((db) =>
          db
            .updateTable(table)
            .set(to)
            .where(
              sql.join(
                Object.entries(from).map(([column, value]) =>
                  value === null ? sql`${sql.ref(column)} is null` : sql`${sql.ref(column)} = ${value}`,
                ),
                sql` and `,
              ),
            )
            .execute(),
        );

      const figures = columns.filter(({ name }) => !NO_FIGURE.test(`${table}.${name}`));
      for (const [position, { name: column }] of figures.entries()) {
        let tries = 0;
        for (const row of rows.filter(
          (_, index) => EVERY_ROW || (index + position) % Math.ceil(rows.length / 3) === 0,
        )) {
          for (const wrong of wrongValues(
            row[column],
            rows.map((other) => other[column]),
          )) {
            // A key or a check of the database's own may forbid the value.
            if (!(await change(row, { [column]: wrong }).catch(() => false))) continue;
            if (await isSound()) unseen.push(`${table}.${column} = ${wrong} in ${JSON.stringify(row)}`);
            await change({ ...row, [column]: wrong }, { [column]: row[column] });
            tries++;
            break;
          }
        }
        if (tries === 0) untried.push(`${table}.${column}`);
      }
    }
    expect({ unseen, untried }).toEqual({ unseen: [], untried: [] });
    expect(await isSound()).toBe(true);
  },
);
