import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { orders } from '../../../resources/orders';
import { draftWith, optionsOf, pickerOf, productWith, savedLineOf } from '../../../testing/documents';
import { fakeServer } from '../../../testing/fakeServer';
import { renderResource, userWith } from '../../../testing/render';
import './OrderPage';

test('approval says what is overdue, and sends the exception where the business refuses credit', async () => {
  const agent = { id: 7, name: 'Cô Ba', debt: 900, credit_limit: null, overdue: 500, overdue_elsewhere: 200 };
  const beer = productWith(1, 'Bia');
  const order = draftWith({
    agency_id: agent.id,
    agency: agent,
    details: [savedLineOf(beer, 1)],
    total: 10_000,
    discount_amount: 0,
    related: [],
  });
  const server = fakeServer({
    'GET /agency/products': pickerOf([beer]),
    'GET /common/get-agency-options': optionsOf([agent]),
    [`GET /order/${order.id}`]: () => ({ data: order }),
    [`POST /orders/approve/${order.id}`]: () => ({ data: { ...order, status: 'approved' } }),
  });
  const owner = userWith();
  owner.businesses[0].refuses_overdue = true;
  const { user } = renderResource(orders, `/orders/detail/${order.id}`, owner);

  await screen.findByText('Đang nợ quá hạn 700. Trong đó 200 ở cửa hàng khác.');
  await user.click(screen.getByRole('button', { name: /^Duyệt/ }));
  await user.click(await screen.findByRole('checkbox', { name: 'Vẫn bán nợ dù quá hạn' }));
  await user.click(screen.getByRole('button', { name: 'Duyệt' }));

  await waitFor(() =>
    expect(server.to(`POST /orders/approve/${order.id}`)).toMatchObject([{ body: { allow_overdue: true } }]),
  );
});
