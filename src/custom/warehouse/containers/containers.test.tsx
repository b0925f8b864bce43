import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fakeServer, pageOf } from '../../../testing/fakeServer';
import { renderScreen } from '../../../testing/render';
import { MoveDialog } from './MoveDialog';

const AGENT = { id: 7, store_id: 1, name: 'Tạp hoá Lan', address: '', debt: 0 };

/** The agent left 160,000 for 4 crates, whose usual deposit has since become 50,000. */
async function openMove(balance = {}) {
  const server = fakeServer({
    'GET /common/get-agency-options': () => ({ data: pageOf([AGENT]) }),
    'GET /containers/all': () => ({ data: [{ id: 3, name: 'Két nhựa', deposit: 50_000 }] }),
    'GET /container-balances': () =>
      pageOf([{ id: 1, agency_id: 7, container_id: 3, quantity: 4, deposit: 160_000, ...balance }]),
    'POST /container-moves': () => ({ message: 'Đã lưu' }),
  });
  const { user } = renderScreen(
    <MoveDialog holder="agency_id" party={AGENT} containerId={3} onClose={() => {}} />,
  );
  await screen.findByText('4 → 4');
  await screen.findByDisplayValue('Két nhựa');
  return {
    user,
    press: (name: string) => user.click(screen.getByRole('button', { name })),
    count: (text: string) => user.type(screen.getByRole('textbox', { name: /Số lượng/ }), text),
    async sent() {
      await screen.findByText('Đã lưu');
      return server.to('POST /container-moves')[0].body;
    },
  };
}

test('empties that come back are refunded at the rate that was paid', async () => {
  const { press, count, sent } = await openMove();
  await press('Hoàn cược');
  await count('3{Enter}');
  expect(await sent()).toMatchObject({
    agency_id: 7,
    quantity: -3,
    deposit: -120_000,
    payment_method: 'cash',
  });
});

test('a walk-in customer is refunded the usual deposit, and no share of the others', async () => {
  const { press, count, sent } = await openMove({ is_default: true });
  await press('Hoàn cược');
  await count('1{Enter}');
  expect(await sent()).toMatchObject({ quantity: -1, deposit: -50_000 });
});

test('a charge takes no more of the deposit than is held', async () => {
  const { user, press, count, sent } = await openMove();
  await press('Mất vỏ');
  await user.click(screen.getByRole('checkbox', { name: 'Trừ vào tiền cược' }));
  await count('4{Enter}');
  expect(await sent()).toMatchObject({
    type: 'loss',
    quantity: -4,
    charge: 200_000,
    deposit: -160_000,
    from_deposit: true,
  });
});
