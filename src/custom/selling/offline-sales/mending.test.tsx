import { act, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { fakeServer, pageOf } from '../../../testing/fakeServer';
import { renderScreen } from '../../../testing/render';
import { OfflineSalesPage } from './OfflineSalesPage';

test('a sale being mended outlasts a narrowing window, and keeps its typed prices', async () => {
  let isPhone = false;
  const changes = new EventTarget();
  vi.stubGlobal('matchMedia', (query) => ({
    get matches() {
      return isPhone && query.includes('max-width');
    },
    addEventListener: changes.addEventListener.bind(changes),
    removeEventListener: changes.removeEventListener.bind(changes),
  }));
  const details = [
    { product_id: 7, name: 'Bia', unit: 'Lon', quantity: 1, unit_price: 9_000, price_source: 'typed' },
  ];
  const sale = {
    id: 3,
    store_id: 1,
    status: 'held',
    total: 9_000,
    findings: [],
    sent: { details, payments: [] },
  };
  const server = fakeServer({
    'GET /counter/offline-sales': () => pageOf([sale]),
    'GET /counter/offline-sales/3': () => ({ data: sale }),
    'GET /common/get-product-options': () => ({ data: pageOf([{ id: 7, name: 'Bia' }]) }),
    'POST /counter/offline-sales/post/3': () => ({ data: sale }),
  });
  const { user } = renderScreen(<OfflineSalesPage />);
  await user.click(await screen.findByLabelText('Sửa và ghi sổ'));
  await screen.findByRole('group', { name: 'Bia' });

  isPhone = true;
  act(() => void changes.dispatchEvent(new Event('change')));
  expect(document.querySelector('table')).toBeNull();
  await user.click(screen.getByRole('dialog').querySelector('[type=submit]'));
  await waitFor(() =>
    expect(server.to('POST /counter/offline-sales/post/3')).toMatchObject([{ body: { details } }]),
  );
});
