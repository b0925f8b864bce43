import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import '../../custom/selling/orders/OrderPage';
import { orders } from '../../resources/orders';
import { cell, draftWith, optionsOf, pickerOf, productWith, savedLineOf } from '../../testing/documents';
import { fakeServer } from '../../testing/fakeServer';
import { burst } from '../../testing/keyPace';
import { renderResource } from '../../testing/render';
import { addScan } from './waitingScans';

const agent = { id: 7, name: 'Tạp hoá Cô Ba', debt: 0, credit_limit: null };
const beer = productWith(1, 'Bia Cửu Giang', { code: '402', barcode: '100250' });
const APPROVE = 'POST /orders/approve/9';

/** Opens a credit order. `slowDown` holds the catalogue's answers until the function that it gives is called. */
async function openOrder() {
  const terms = { discount_amount: 0, prices_include_vat: 0, related: [], total: 100_000 };
  const order = draftWith({ id: 9, agency_id: 7, agency: agent, details: [savedLineOf(beer, 10)], ...terms });
  const server = fakeServer({
    'GET /order/9': () => ({ data: order }),
    'GET /agency/products': pickerOf([beer]),
    'GET /common/get-agency-options': optionsOf([agent]),
    'POST /orders/upsert': () => ({ data: order }),
    [APPROVE]: () => ({ data: order }),
  });
  const { user, unmount } = renderResource(orders, '/orders/detail/9');
  await cell('Số lượng', beer);

  function slowDown() {
    let resolve;
    const [answer, promise] = [fetch, new Promise((settle) => (resolve = settle))];
    vi.stubGlobal('fetch', (...request) => promise.then(() => answer(...request)));
    return resolve;
  }
  return { server, user, unmount, slowDown };
}

async function openPayment() {
  const opened = await openOrder();
  await opened.user.keyboard('{F9}');
  const given = await screen.findByLabelText<HTMLInputElement>('Khách trả');
  given.focus();
  return { ...opened, given };
}

test.each([beer.barcode, beer.code, '89319000'])('the scan %s is no payment', async (code) => {
  const { server, given, user } = await openPayment();
  await burst(user, `${code}{Enter}`);
  await screen.findByText(new RegExp(`Đã quét 1 lần \\(${code}\\)`));
  expect(given.value).toBe('');
  expect(server.to(APPROVE)).toEqual([]);
});

test('a round amount that comes as fast, and is no code, is paid', async () => {
  const { server, user } = await openPayment();
  await burst(user, '100000{Enter}');
  await waitFor(() => expect(server.to(APPROVE)).toMatchObject([{ body: { payment: { value: 100_000 } } }]));
});

test('a scan that waits outlasts a reload', async () => {
  const { unmount } = await openPayment();
  addScan(beer.barcode);
  fireEvent(window, new Event('pagehide'));
  unmount();
  renderResource(orders, '/orders/detail/9');
  await waitFor(async () => expect((await cell('Số lượng', beer)).value).toBe('11'));
});

test('two short scans that come before any answer leave no amount', async () => {
  const { server, user, given, slowDown } = await openPayment();
  const answer = slowDown();
  await burst(user, '402{Enter}402{Enter}');
  answer();
  await screen.findByText(/Đã quét 2 lần/);
  expect(given.value).toBe('');
  expect(server.to(APPROVE)).toEqual([]);
});

test('a save waits to learn that a quantity was a scan', async () => {
  const { server, user, slowDown } = await openOrder();
  await user.click(await cell('Số lượng', beer));
  const answer = slowDown();
  await burst(user, '100250{Enter}{F8}');
  answer();
  await waitFor(() => expect(server.to('POST /orders/upsert')).toHaveLength(1));
  expect(server.to('POST /orders/upsert')[0].body.details).toMatchObject([{ quantity: 10 }]);
  await waitFor(async () => expect((await cell('Số lượng', beer)).value).toBe('11'));
});

test('a short code scanned into the note joins the order', async () => {
  const { user } = await openOrder();
  await user.click(screen.getByLabelText('Ghi chú'));
  await burst(user, '402{Enter}');
  await waitFor(async () => expect((await cell('Số lượng', beer)).value).toBe('11'));
  expect(screen.getByLabelText('Ghi chú').value).toBe('');
});
