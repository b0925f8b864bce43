import { onTestFinished, vi } from 'vitest';
import { ADMIN, expect, formOf, ok, startApp, stepsOf, test } from '../../../testing';
import { FORMAT_1, releasedStorage } from '../../../testing/released';
import { INVOICES } from '../../../testing/seller';
import { MOCK_PASSWORD } from '../../../viettel/mock';
import { draftInvoice } from '../../../viettel/mock/issuing';
import { followInvoices } from '.';

const SENT_AT = '2026-12-30T03:00:00.000Z';
const SELLER = '0100000010';

const toRows = ([columns, ...rows]) =>
  rows.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])));
const toTable = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)];

/** A sales invoice of 90,000 as format 1 sent it, with its discount as an amount. */
function oldBody(transactionUuid: string) {
  const item = {
    selection: 1,
    itemName: 'Bia',
    unitName: 'Lon',
    quantity: 10,
    unitPrice: 10_000,
    itemTotalAmountWithoutTax: 100_000,
    itemDiscount: 10_000,
    taxPercentage: -2,
    taxAmount: 0,
  };
  return {
    generalInvoiceInfo: {
      transactionUuid,
      invoiceType: '2',
      templateCode: '2/001',
      invoiceSeries: 'C26TBB',
      adjustmentType: '1',
    },
    buyerInfo: { buyerName: 'Cô Ba', buyerNotGetInvoice: 1 },
    itemInfo: [item],
    taxBreakdowns: [{ taxPercentage: -2, taxableAmount: 90_000, taxAmount: 0 }],
    summarizeInfo: {
      totalAmountWithoutTax: 90_000,
      discountAmount: 10_000,
      totalTaxAmount: 0,
      totalAmountWithTax: 90_000,
    },
  };
}

function oldInvoice(id: number, order, fields: object) {
  const transaction_uuid = `7b0c2f4e-5a1d-4c3b-9e68-0d2f6a8b1c3${id}`;
  return {
    id,
    transaction_uuid,
    body: JSON.stringify(oldBody(transaction_uuid)),
    store_id: order.store_id,
    order_id: order.id,
    order_code: order.code,
    kind: 'original',
    parent_id: null,
    seller_tax_code: SELLER,
    template_code: '2/001',
    invoice_series: 'C26TBB',
    is_sample: 0,
    date: '2026-12-30',
    buyer_name: 'Cô Ba',
    buyer_sort: '',
    search_text: '',
    sub_total: 90_000,
    total_vat: 0,
    total: 90_000,
    sent_at: SENT_AT,
    send_after: SENT_AT,
    unanswered: 1,
    check_at: null,
    created_by: order.created_by,
    created_at: SENT_AT,
    status: 'issued',
    is_received: 1,
    invoice_no: `C26TBB${id}`,
    issued_at: SENT_AT,
    tax_status: 'accepted',
    ...fields,
  };
}

test('the invoices of format 1 go on: pending, rejected, and issued at the wrong total', async ({
  viettel,
}) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-04T03:00:00Z'), shouldAdvanceTime: true });
  const orders = toRows(FORMAT_1.tables.documents).filter(
    ({ kind, status, store_id }) => kind === 'order' && status === 'approved' && store_id === 2,
  );
  const invoices = [
    oldInvoice(1, orders[0], { status: 'replaced' }),
    oldInvoice(2, orders[0], { kind: 'replacement', parent_id: 1, tax_status: 'rejected' }),
    oldInvoice(3, orders[1], { tax_status: 'rejected' }),
    oldInvoice(4, orders[2], {
      status: 'pending',
      is_received: 0,
      invoice_no: null,
      issued_at: null,
      tax_status: null,
      check_at: SENT_AT,
    }),
  ];
  const settings = { invoice_username: 'released', template_code: '2/001', invoice_series: '2c26tbb' };
  const stores = toRows(FORMAT_1.tables.stores).map((store) => ({ ...store, ...settings }));
  const tables = { ...FORMAT_1.tables, stores: toTable(stores), invoices: toTable(invoices) };
  const storage = await releasedStorage({ ...FORMAT_1, tables });
  const app = await startApp({ ...storage.env, VIETTEL_BASE_URL: viettel.url });
  onTestFinished(async () => {
    vi.useRealTimers();
    await app.close();
    await storage.remove();
  });
  const account = viettel.account('released');
  account.invoices.push({
    ...draftInvoice(account, SELLER, JSON.parse(invoices[0].body)),
    invoiceNo: 'C26TBB1',
  });
  const api = await app.guest.signIn(ADMIN);
  expect(await ok(api.put('/stores/2', formOf({ invoice_password: MOCK_PASSWORD })))).toMatchObject({
    invoice_series: 'C26TBB',
  });

  await followInvoices(app.services);
  expect(await ok(api.get(INVOICES, { sort_by: 'id', sort_direction: 'asc' }))).toMatchObject([
    { status: 'issued', provider_total: 100_000, problem: 'differing' },
    { status: 'refused', problem: 'rejected' },
    { status: 'refused', problem: 'rejected' },
    { status: 'issued', invoice_no: 'C27TBB1', provider_total: 90_000, problem: null },
  ]);
  expect(account.invoices[1].body.generalInvoiceInfo.transactionUuid).toBe(invoices[3].transaction_uuid);
  expect((await ok(api.get(`${INVOICES}/1`))).lines).toMatchObject([
    { unit_price: 10_000, discount: 10_000, net: 90_000 },
  ]);
  expect(await ok(api.post(`${INVOICES}/create/${orders[1].id}`))).toMatchObject({ invoice_no: 'C27TBB2' });
  expect(await stepsOf(api).verify()).toEqual({ ok: true, problems: [] });
});
