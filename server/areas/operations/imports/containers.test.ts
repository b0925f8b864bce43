import { expect, ok, test } from '../../../testing';
import { stockCrates } from '../../../testing/containers';
import { daysAgo } from '../../../testing/shop';
import { upload } from '../../../testing/workbooks';

const PATH = '/container-balances';

test('sets opening balances once, and a second file corrects them', async ({ shop }) => {
  const { crates, crate } = await stockCrates(shop);
  const lan = await shop.addAgent({ name: 'Tạp hoá Lan', agency_code: 'LAN' });
  const mill = await shop.addSupplier({ name: 'Nhà máy bia' });
  const sheet = (quantity: string) =>
    `Loại đối tác;Mã KH;Tên khách hàng;Loại vỏ;Số vỏ;Tiền cọc\n;LAN;;két NHỰA;${quantity};1.500.000\nNCC;;Nhà máy bia;Két nhựa;1.200;`;
  const send = (quantity: string, fields?: object) =>
    ok(upload(shop.api, PATH, sheet(quantity), { date: daysAgo(5), ...fields }));

  expect(await send('30', { dry_run: true })).toMatchObject({
    created: 2,
    quantity: 1_230,
    deposit: 1_500_000,
  });
  expect(await crates.held({ agency_id: lan.id })).toEqual([]);
  await send('30');
  expect(await send('30')).toMatchObject({ created: 0, updated: 0, unchanged: 2, warnings: [] });
  await crates.move(crate, { agency_id: lan.id, quantity: -4 });
  expect(await send('25')).toMatchObject({ updated: 1, warnings: [expect.anything()] });

  expect([await crates.held({ agency_id: lan.id }), await crates.held({ supplier_id: mill.id })]).toEqual([
    [[21, 1_500_000]],
    [[1_200, 0]],
  ]);
  expect([(await shop.cash()).ending_balance, await shop.debtOf(lan)]).toEqual([0, 0]);
});

test('names each bad row, and writes nothing', async ({ shop }) => {
  const { crates } = await stockCrates(shop);
  for (const phone of ['0905550111', '0905550112']) await shop.addAgent({ name: 'Cô Ba', phone });
  const rows = [
    'Cô Ba,0905550112,Két nhựa,3',
    'Cô Ba,,Két nhựa,3',
    'Cô Tư,,Két nhựa,3',
    'Cô Ba,0905550111,Keg,3',
    'Cô Ba,0905550112,Két nhựa,4',
    'Cô Ba,0905550111,Két nhựa,2.5',
  ];
  const { status, body } = await upload(shop.api, PATH, ['Tên,SĐT,Loại vỏ,Số lượng', ...rows].join('\n'));
  expect([status, body.rows.map(({ row }) => row)]).toEqual([422, [3, 4, 5, 6, 7]]);
  expect(await crates.held({ party: 'agent' })).toEqual([]);
});

test('names the row whose deposit is below what has been refunded, in a trial too', async ({ shop }) => {
  const { crates, crate, agent, ofAgent } = await stockCrates(shop);
  await crates.move(crate, { ...ofAgent, type: 'opening', deposit: 200_000 });
  await crates.move(crate, { ...ofAgent, deposit: -150_000 });
  const sheet = `Tên,Loại vỏ,Số lượng,Tiền cọc\n${agent.name},Két nhựa,4,100000`;
  const { status, body } = await upload(shop.api, PATH, sheet, { dry_run: true });
  expect([status, body.rows]).toMatchObject([422, [{ row: 2 }]]);
  expect(JSON.stringify(body.rows)).toContain('150,000');
});
