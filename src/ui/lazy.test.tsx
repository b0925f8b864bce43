import { screen } from '@testing-library/react';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { renderScreen } from '../testing/render';
import { lazyDialog } from './lazyDialog';
import { lazyExtra } from './lazyExtra';

function failingOnce() {
  return vi
    .fn(async () => ({ Part: (_props) => <p>Đã tải</p> }))
    .mockRejectedValueOnce(new TypeError('Failed to fetch'));
}

function Screen({ Part }) {
  const [times, setTimes] = useState(0);
  const [closedAt, closeAt] = useState(0);
  return (
    <>
      <button onClick={() => setTimes(times + 1)}>Mở</button>
      {times > closedAt && <Part key={times} onClose={() => closeAt(times)} />}
    </>
  );
}

test('a dialog that cannot be loaded says so, and opens at the next try', async () => {
  const { user } = renderScreen(<Screen Part={lazyDialog(failingOnce(), 'Part')} />);
  await user.click(await screen.findByText('Mở'));
  await screen.findByText(/^Không tải được phần này/);
  await user.click(screen.getByText('Mở'));
  expect(await screen.findByText('Đã tải')).toBeTruthy();
});

test('an extra that cannot be loaded leaves its screen standing, and comes when it is next shown', async () => {
  const load = failingOnce();
  const { user } = renderScreen(<Screen Part={lazyExtra(load, 'Part')} />);
  await user.click(await screen.findByText('Mở'));
  await expect.poll(() => load.mock.settledResults[0]?.type).toBe('rejected');
  await user.click(screen.getByText('Mở'));
  expect(await screen.findByText('Đã tải')).toBeTruthy();
});
