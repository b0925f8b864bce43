import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { orders } from '../../../../resources/orders';
import { draftWith, pickerOf, productWith, savedLineOf } from '../../../../testing/documents';
import { fakeServer, pageOf, refusal } from '../../../../testing/fakeServer';
import { renderResource, userWith } from '../../../../testing/render';
import '../OrderPage';

const walkIn = { id: 1, name: 'Khách lẻ', is_default: true, debt: 0, credit_limit: null };
const agent = { id: 7, name: 'Tạp hoá Cô Ba', is_default: false, debt: 500_000, credit_limit: 1 };
const beer = productWith(1, 'Bia Cửu Giang');
const APPROVE = 'POST /orders/approve/5';

function orderOf(agency, fields = {}) {
  const details = [savedLineOf(beer, 10)];
  const terms = { discount_amount: 0, prices_include_vat: 0, source_id: null, related: [] };
  const amounts = { sub_total: 100_000, total: 110_000 };
  return draftWith({
    id: 5,
    code: 'DH000005',
    agency_id: agency.id,
    agency,
    details,
    ...terms,
    ...amounts,
    ...fields,
  });
}

async function open(order, button, routes = {}, account = userWith()) {
  let saved = order;
  const keep = (next) => ({ data: (saved = next) });
  const server = fakeServer({
    'GET /order/5': () => ({ data: saved }),
    'GET /agency/products': pickerOf([beer]),
    'GET /common/get-agency-options': () => ({ data: pageOf([walkIn, agent]) }),
    'POST /orders/upsert': () => keep(orderOf(agent, { version: 2 })),
    [APPROVE]: () => keep({ ...saved, status: 'approved' }),
    ...routes,
  });
  Object.assign(account.stores[0], { is_company: 1, prices_include_vat: 0 });
  const { user } = renderResource(orders, '/orders/detail/5', account);
  await user.click(await screen.findByRole('button', { name: button }));
  await screen.findByRole('dialog');
  return { server, user };
}

const given = () => screen.getByRole<HTMLInputElement>('textbox', { name: 'Khách trả' });
const pay = (user, amount) => user.type(given(), `{Control>}a{/Control}${amount}{Enter}`);

test('an underpaid walk-in order is refused, and goes to a named customer with its payment', async () => {
  const { server, user } = await open(orderOf(walkIn), /^Duyệt/);
  await pay(user, '110');
  await screen.findByText(/còn thiếu 109,890/);
  expect(server.to(APPROVE)).toEqual([]);

  await user.click(screen.getByRole('combobox', { name: 'Ghi nợ cho khách' }));
  await user.click(await screen.findByRole('option', { name: /Cô Ba/ }));
  await screen.findByText('Công nợ sau khi duyệt');
  expect(server.to('POST /orders/upsert')[0].body).toEqual({ id: 5, version: 1, agency_id: 7 });
  expect(given().value).toBe('110');
});

test('a walk-in order that is to be delivered is approved unpaid, for its driver to collect', async () => {
  const { server, user } = await open(orderOf(walkIn, { delivery_address: '9 Lê Lợi' }), /^Duyệt/);
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: /^Duyệt/ }));
  await screen.findByText(/Đã duyệt DH000005/);
  expect(server.to(APPROVE)[0].body.payment).toBeNull();
});

test('one who may not take money cannot leave the walk-in agent owing', async () => {
  const approver = userWith({ permissions: ['order-list', 'order-create', 'order-update'] });
  const { server, user } = await open(orderOf(walkIn), /^Duyệt/, {}, approver);
  await screen.findByText(/không có quyền thu tiền/);
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: /^Duyệt/ }));
  await screen.findByText(/kiểm tra/i);
  expect(server.to(APPROVE)).toEqual([]);
});

test('a sale paid in full hears nothing of the credit limit, and sends the cash given', async () => {
  const { server, user } = await open(orderOf(agent), /^Duyệt/);
  const dialog = within(screen.getByRole('dialog'));
  await dialog.findByRole('checkbox', { name: /hạn mức/ });
  await user.type(given(), '200000');
  expect(dialog.queryByRole('checkbox', { name: /hạn mức/ })).toBeNull();

  await user.keyboard('{Enter}');
  await screen.findByText(/Đã duyệt DH000005/);
  expect(server.to(APPROVE)[0].body.payment).toEqual({
    value: 110_000,
    payment_method: 'cash',
    tendered: 200_000,
  });
});

test('a stock refusal keeps the typed payment and offers part delivery', async () => {
  const { user } = await open(orderOf(walkIn), /^Duyệt/, {
    [APPROVE]: () => refusal(422, { errors: { 'details.0.quantity': ['Không đủ hàng'] } }),
  });
  await pay(user, '200000');
  await screen.findByText(/giao phần đang có/);
  expect(screen.getByRole<HTMLInputElement>('checkbox', { name: /một phần/ }).checked).toBe(true);
  expect(given().value).toBe('200,000');

  await user.type(given(), '{Control>}a{/Control}50000');
  await user.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Huỷ' }));
  await user.click(await screen.findByRole('button', { name: 'Bỏ thay đổi' }));
  await user.click(await screen.findByRole('button', { name: /^Duyệt/ }));
  await waitFor(() => expect(given().value).toBe('50,000'));
});

test.each([
  [walkIn, { value: 110_000, payment_method: 'banking' }],
  [agent, undefined],
])(
  'cancelling a paid order of $name offers the refund from the fund that was paid',
  async (party, payment) => {
    const order = orderOf(party, { status: 'approved', paid: 110_000, remaining: 0 });
    const { server, user } = await open(order, /^Huỷ đơn/, {
      'GET /abilities/refundable/5': () => ({
        data: { value: 110_000, funds: { cash: 0, banking: 110_000 } },
      }),
      'POST /orders/cancel/5': () => ({ data: { ...order, status: 'cancelled' } }),
    });
    await screen.findByRole('checkbox', { name: /110,000/ });
    await user.type(screen.getByRole('textbox', { name: /Lý do/ }), 'Khách trả{Enter}');
    await waitFor(() => expect(server.to('POST /orders/cancel/5')).toHaveLength(1));
    expect(server.to('POST /orders/cancel/5')[0].body.payment).toEqual(payment);
  },
);
