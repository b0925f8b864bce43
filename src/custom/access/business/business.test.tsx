import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { accessOf } from '../../../providers/access';
import { i18nProvider } from '../../../providers/i18nProvider';
import { setSession } from '../../../providers/session';
import { menuOf, pathsOf } from '../../../shell/menu';
import { PageRoute } from '../../../shell/PageRoute';
import { pages } from '../../../shell/registry';
import { renderScreen, userWith } from '../../../testing/render';

const menuFor = (user) => pathsOf(menuOf(pages, accessOf(user)));

test('a feature that is off leaves the menu, and its page says so', async () => {
  const user = userWith({ features: ['combos'] });
  const gone = menuFor(userWith()).filter((path) => !menuFor(user).includes(path));
  expect(gone).toEqual(expect.arrayContaining(['/warehouse/warranty', '/sales-products', '/invoices']));
  expect(gone).not.toContain('/products/combo');

  renderScreen(<PageRoute page={pages.find(({ path }) => path === '/warehouse/warranty')} />, { user });
  expect(await screen.findByText('Tính năng này đang tắt')).toBeTruthy();
});

test("an owner's menu has the settings, and a cashier's has none", () => {
  const settingsOf = (user) => menuFor(user).filter((path) => /^\/(settings|stores|accounts)/.test(path));
  expect(settingsOf(userWith())).toEqual(
    expect.arrayContaining([
      ...['business', 'bank-feed', 'api-keys', 'features'].map((name) => `/settings/${name}`),
      '/stores',
      '/accounts/list',
      '/accounts/roles',
    ]),
  );
  expect(settingsOf(userWith({ permissions: ['order-create'] }))).toEqual([]);
});

test("a shop's screens say 'khách hàng', and leave people's own words alone", () => {
  const user = userWith();
  const said = () => [
    i18nProvider.translate('resources.agencies.hand_over.title', { smart_count: 2 }),
    i18nProvider.translate('vouchers.held.title', { name: 'Đại lý Minh' }),
  ];
  setSession({ accessToken: 'token', user });
  expect(said()[0]).toBe('Bàn giao 2 đại lý');
  setSession({ accessToken: 'token', user: { ...user, businesses: [{ id: 1, kind: 'shop' }] } });
  expect(said()).toEqual(['Bàn giao 2 khách hàng', expect.stringContaining('Đại lý Minh')]);
});
