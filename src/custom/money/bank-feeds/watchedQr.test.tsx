import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { refreshData } from '../../../providers/queryClient';
import { fakeServer } from '../../../testing/fakeServer';
import { renderScreen, userWith } from '../../../testing/render';
import { usePaymentWatch } from './usePaymentWatch';
import { WatchedQr } from './WatchedQr';

function Payment() {
  const watch = usePaymentWatch({ store_id: 1, code: 'SKD' });
  return (
    <WatchedQr watch={watch} amount={50_000} note="SKD">
      QR
    </WatchedQr>
  );
}

test('a QR stays while money is missing or the bank cannot be read, and then turns to paid', async () => {
  const data = { feed: 'live', received: 0, unbooked: 0, sample_fund_id: null };
  fakeServer({ 'GET /bank-feeds/payment': () => ({ data }) });
  renderScreen(<Payment />);
  for (const [change, text] of [
    [{}, /Đang chờ tiền về/],
    [{ received: 20_000, unbooked: 20_000 }, /còn thiếu 30.000/],
    [{ feed: 'failing' }, /không đọc được ngân hàng/],
    [{ received: 50_000, unbooked: 50_000 }, /Đã nhận chuyển khoản/],
  ]) {
    Object.assign(data, change);
    refreshData();
    await screen.findByText(text);
    expect(screen.queryByText('QR') === null).toBe(data.unbooked === 50_000);
  }
});

test('with the feature off, it asks nothing', async () => {
  const server = fakeServer({});
  renderScreen(<Payment />, { user: userWith({ features: [] }) });
  await screen.findByText('QR');
  expect(server.to('GET /bank-feeds/payment')).toEqual([]);
});
