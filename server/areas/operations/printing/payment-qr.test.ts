import { describe } from 'vitest';
import { paymentCode } from '../../../../domain/payment-codes';
import { PAPER_FORMATS } from '../../../../domain/printing';
import { vietQrPayload } from '../../../../domain/vietqr';
import { expect, expectInvalid, formOf, ok, test } from '../../../testing';
import { stopClockOnTheMinute } from '../../../testing/clock';
import { pngFile } from '../../../testing/files';
import { codesIn, LACKS_POPPLER, pictureOf, sizesToTry } from '../../../testing/papers';

const BANK = { bank_bin: '970415', bank_account_number: '0000000002' };

const payloadFor = ({ code, payment_code }, amount) =>
  vietQrPayload({
    bin: BANK.bank_bin,
    accountNumber: BANK.bank_account_number,
    amount,
    note: [payment_code, code].filter(Boolean).join(' '),
  });
const paymentQr = async (shop, { id }, query?) =>
  (await shop.api.get(`/order/${id}/payment-qr`, query)).body.data;
const scanPaper = async (shop, { id }, format?) =>
  codesIn(pictureOf(await ok(shop.api.post('/orders/export-pdf', { id, format }))));

/** Of 1,500,000, with 1,250,000 still due. */
async function partlyPaidOrder(shop) {
  const [agent, beer] = [await shop.addAgent(), await shop.stocked(5, 1_000, { vat: 0 })];
  const order = await shop.sell(agent, [[beer, 1, 1_500_000]]);
  await shop.collect(agent, 250_000);
  return order;
}

test('gives the code for what is due or for an amount, and none without a bank', async ({ shop }) => {
  const order = await partlyPaidOrder(shop);
  expect(await paymentQr(shop, order)).toBeNull();
  await shop.changeStore(BANK);
  expect(await paymentQr(shop, order)).toMatchObject({
    payload: payloadFor(order, 1_250_000),
    bank_name: 'VietinBank',
  });
  expect((await paymentQr(shop, order, { amount: 70_000 })).payload).toBe(payloadFor(order, 70_000));
  await expectInvalid(shop.api.get(`/order/${order.id}/payment-qr`, { amount: -5 }), 'amount');
});

test('gives the code of another account, but not of a till', async ({ shop }) => {
  const order = await partlyPaidOrder(shop);
  const fund = {
    name: 'VietinBank',
    kind: 'banking',
    bank_bin: BANK.bank_bin,
    account_number: BANK.bank_account_number,
  };
  const { id } = await ok(shop.api.post('/funds', fund));
  expect((await paymentQr(shop, order, { fund_id: id })).payload).toBe(payloadFor(order, 1_250_000));
  const [till] = await ok(shop.api.get('/funds/all'));
  await expectInvalid(shop.api.get(`/order/${order.id}/payment-qr`, { fund_id: till.id }), 'fund_id');
});

test('an order and an agent are found by their payment codes, as a bank spells them', async ({ shop }) => {
  const [order] = [await partlyPaidOrder(shop), await partlyPaidOrder(shop)];
  const agent = await ok(shop.api.get(`/agency/${order.agency_id}`));
  const found = async (path, keyword) =>
    (
      await ok(shop.api.get(path, { keyword: `MBVCB.1.${keyword.toLowerCase().replace(/^.{5}/, '$& ')}` }))
    ).map(({ id }) => id);

  expect(await found('/orders', order.payment_code)).toEqual([order.id]);
  expect(await found('/orders', agent.payment_code)).toEqual([order.id]);
  expect(await found('/agency', agent.payment_code)).toEqual([agent.id]);
  const elsewhere = new Date(Date.parse(order.created_at) + 1).toISOString();
  expect(await found('/orders', paymentCode('order', { id: order.id, created_at: elsewhere }))).toEqual([]);
});

test('refuses a bank that is not listed, or an account that VietQR cannot carry', async ({ shop }) => {
  const change = (fields) => shop.api.put(`/stores/${shop.store_id}`, formOf({ ...BANK, ...fields }));
  await expectInvalid(change({ bank_bin: '123456' }), 'bank_bin');
  await expectInvalid(change({ bank_account_number: '12/34' }), 'bank_account_number');
});

describe.skipIf(LACKS_POPPLER)('on paper', () => {
  test.beforeEach(stopClockOnTheMinute);

  test.for(sizesToTry(PAPER_FORMATS))(
    "%s carries the amount still due and the order's codes",
    async (format, { shop }) => {
      await shop.changeStore(BANK);
      const order = await partlyPaidOrder(shop);
      expect(await scanPaper(shop, order, format)).toEqual([payloadFor(order, 1_250_000)]);
    },
  );

  test("a statement asks for what is still owed of it, under the agent's code", async ({ shop }) => {
    await shop.changeStore(BANK);
    const agent = await ok(shop.api.get(`/agency/${(await partlyPaidOrder(shop)).agency_id}`));
    const scan = async () =>
      codesIn(pictureOf(await ok(shop.api.post('/debt/export-pdf', { agency_id: agent.id }))));
    expect(await scan()).toEqual([payloadFor(agent, 1_250_000)]);
    await shop.collect(agent, 1_250_000);
    expect(await scan()).toEqual([]);
  });

  test('a paid or cancelled order asks for nothing', async ({ shop }) => {
    await shop.changeStore(BANK);
    const [paid, cancelled] = [await partlyPaidOrder(shop), await partlyPaidOrder(shop)];
    await shop.collect(paid.agency, 1_250_000);
    await shop.cancelOrder(cancelled);
    expect([await scanPaper(shop, paid), await scanPaper(shop, cancelled)]).toEqual([[], []]);
  });

  test("the store's own picture stands in for a bank", async ({ shop }) => {
    const order = await partlyPaidOrder(shop);
    const products = [{ product_id: order.details[0].product_id }];
    const picture = pictureOf(await ok(shop.api.post('/export-qr-code', { products, layout: 'roll_35x22' })));
    await shop.changeStore({ bank_qr: pngFile(picture) });

    expect(await paymentQr(shop, order)).toMatchObject({
      payload: null,
      image: expect.stringMatching(/^data:image\/png;base64,/),
    });
    expect(await scanPaper(shop, order, 'tp80')).toEqual([expect.stringContaining('/add-to-cart/')]);
  });
});
