import readSheets from 'read-excel-file/node';
import { daysAgo, during, expect, expectInvalid, ok, type Shop, test } from '../testing';

async function addProducts(shop: Shop, names: string[]) {
  for (const name of names) await shop.addProduct({ name });
  return async (query?: object) =>
    (await ok(shop.api.get('/products', query))).map((product) => product.name);
}

test('a list comes ten at a time, newest first', async ({ shop }) => {
  const metaOf = async (query?: object) => (await shop.api.get('/products', query)).body.meta;
  expect(await metaOf()).toMatchObject({ total: 0, current_page: 1, last_page: 1 });
  const names = await addProducts(shop, 'a b c d e f g h i j k l'.split(' '));

  expect([(await names()).join(''), await names({ page: 2 }), await names({ page: 3 })]).toEqual([
    'lkjihgfedc',
    ['b', 'a'],
    [],
  ]);
  expect(await metaOf({ page: 2 })).toEqual({ from: 11, to: 12, total: 12, current_page: 2, last_page: 2 });
  expect(await names({ per_page: 1_000_000 })).toHaveLength(12);
});

test('a direction without a column applies to the default order', async ({ shop }) => {
  const product = await shop.addProduct();
  const ids = [];
  for (let count = 0; count < 3; count++) ids.push((await shop.draftOrder(shop.walkIn, [[product, 1]])).id);
  const firstTwo = async (sort_direction: string) =>
    (await ok(shop.api.get('/orders', { sort_direction, per_page: 2 }))).map(({ id }) => id);

  expect(await firstTwo('asc')).toEqual([ids[0], ids[1]]);
  expect(await firstTwo('desc')).toEqual([ids[2], ids[1]]);
  expect(await firstTwo('none')).toEqual([ids[2], ids[1]]);
});

test('names sort as in a Vietnamese dictionary', async ({ shop }) => {
  const names = await addProducts(shop, ['Đá', 'ăn', 'Em', 'dưa', 'Ân', 'Bia', 'anh']);
  const sorted = ['anh', 'ăn', 'Ân', 'Bia', 'dưa', 'Đá', 'Em'];
  expect(await names({ sort_by: 'name', sort_direction: 'asc' })).toEqual(sorted);
  expect(await names({ sort_by: 'name', sort_direction: 'desc' })).toEqual(sorted.toReversed());
});

test('ties break by id, so pages neither repeat nor lose a row', async ({ shop }) => {
  const names = await addProducts(shop, ['a', 'b', 'c', 'd']);
  const page = (number) => names({ sort_by: 'price', sort_direction: 'desc', per_page: 2, page: number });
  expect([await page(1), await page(2)]).toEqual([
    ['d', 'c'],
    ['b', 'a'],
  ]);
});

test('search ignores case, diacritics and word order, and has no wildcards', async ({ shop }) => {
  const drink = 'Nước ngọt Đảnh Thạnh';
  const names = await addProducts(shop, [drink, 'Cồn 90%', 'a_b', 'c\\d']);
  for (const name of ['nước', 'nuoc', 'danh thanh', 'THẠNH nuoc', 'Đảnh'.normalize('NFD')])
    expect(await names({ name })).toEqual([drink]);
  expect(await names({ name: 'nuoc con' })).toEqual([]);
  expect([await names({ name: '%' }), await names({ name: '_' }), await names({ name: '\\' })]).toEqual([
    ['Cồn 90%'],
    ['a_b'],
    ['c\\d'],
  ]);
});

test('search covers codes, barcodes and phones, and follows a renaming', async ({ shop }) => {
  const found = async (path, query) => (await ok(shop.api.get(path, query))).map(({ id }) => id);
  const beer = await shop.addProduct({ code: 'CG-01', barcode: '2000000010014' });
  const agent = await shop.addAgent({ phone: '0905550777' });
  const order = await shop.draftOrder(agent, [[beer, 1]]);
  await shop.draftOrder(shop.walkIn, [[beer, 1]]);
  await shop.addAgent({ id: agent.id, name: 'Tư Thắng', phone: '0905550777' });

  for (const name of ['cg-01', '2000000010014'])
    expect(await found('/products', { name })).toEqual([beer.id]);
  expect(await found('/agency', { name: '550777' })).toEqual([agent.id]);
  for (const keyword of ['dh000001', 'thang tu'])
    expect(await found('/orders', { keyword })).toEqual([order.id]);
});

test('orders filter by status, agent and dates', async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(9, 0), await shop.addAgent()];
  const old = await shop.sell(agent, [[beer, 1]], { date: daysAgo(5) });
  const draft = await shop.draftOrder(shop.walkIn, [[beer, 1]], { date: daysAgo(2) });
  const found = async (query) => (await ok(shop.api.get('/orders', query))).map(({ id }) => id);

  expect([await found({ status: 'draft' }), await found({ agency_id: agent.id })]).toEqual([
    [draft.id],
    [old.id],
  ]);
  expect(await found(during(daysAgo(5), daysAgo(2)))).toEqual([draft.id, old.id]);
  expect(await found(during(daysAgo(4), daysAgo(3)))).toEqual([]);
});

test('the count of each status follows the other filters, and not its own', async ({ shop }) => {
  const [beer, agent] = [await shop.stocked(9, 0), await shop.addAgent()];
  await shop.addProduct({ min_stock: 5 });
  await shop.sell(agent, [[beer, 1]], { date: daysAgo(5) });
  for (const buyer of [agent, shop.walkIn]) await shop.draftOrder(buyer, [[beer, 1]]);
  const counts = async (path, query) => {
    const { body } = await shop.api.get(path, { count_by: 'status', ...query });
    return (body.paginate_data ?? body).meta.counts;
  };

  expect(await counts('/orders', { status: 'draft' })).toEqual({
    all: 3,
    draft: 2,
    approved: 1,
    cancelled: 0,
  });
  expect(await counts('/orders', { agency_id: agent.id })).toMatchObject({ all: 2, draft: 1, approved: 1 });
  expect(await counts('/orders', during(daysAgo(6), daysAgo(4)))).toMatchObject({ all: 1, draft: 0 });
  expect(await counts('/products', { status: 0 })).toEqual({ all: 2, 0: 0, 1: 2 });
  expect(await counts('/inventory', { count_by: 'stock_status' })).toMatchObject({
    all: 2,
    1: 1,
    3: 1,
    4: 1,
  });
  await expectInvalid(shop.api.get('/orders', { count_by: 'agency_id' }), 'count_by');
});

test('a query that makes no sense is refused', async ({ shop }) => {
  const queries = {
    sort_by: 'password',
    sort_direction: 'up',
    page: 0,
    per_page: -1,
    status: 'lost',
    'date[startDate]': 'soon',
  };
  for (const [field, value] of Object.entries(queries))
    await expectInvalid(shop.api.get('/orders', { [field]: value }), field);
});

test('an export holds every matching row, with digits and formulas as text and amounts as numbers', async ({
  shop,
}) => {
  const agent = await shop.addAgent({ name: '=1+1 Đức', phone: '0011000123456789012' });
  await shop.refund(agent, 1_250_000);
  for (let count = 0; count < 11; count++) await shop.addAgent({ name: 'Đức khác' });

  const [{ data: rows }] = await readSheets(
    (await shop.api.get('/agency/export-debt', { keyword: 'duc' })).body,
  );
  expect(rows.filter((row) => row.includes('Đức khác'))).toHaveLength(11);
  expect(rows.flat()).not.toContain(shop.walkIn.name);
  expect(rows).toContainEqual(expect.arrayContaining(['=1+1 Đức', '0011000123456789012', 1_250_000]));
});
