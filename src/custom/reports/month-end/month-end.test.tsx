import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fakeServer } from '../../../testing/fakeServer';
import { renderScreen, userWith } from '../../../testing/render';
import { MonthEndPage } from './MonthEndPage';

const NOVEMBER = 'date%5BstartDate%5D=2025-11-01&date%5BendDate%5D=2025-11-30';
const RENT = { id: 4, store_id: 1, name: 'Thuê kho', income: 0 };

test('each figure leads to its postings, for the same days', async () => {
  fakeServer({
    'GET /month-end': () => ({
      data: {
        revenue: 1,
        debt_gain: 2,
        other_income: 0,
        expenses: 8,
        categories: [
          { ...RENT, counts_in_profit: 1, expense: 5 },
          { ...RENT, counts_in_profit: 0, expense: 3 },
        ],
        debts: { receivable: 70, payable: 90 },
        vat_on_sales: [],
        output_vat: 0,
        input_by_rate: [{ vat: 10, net: 60, tax: 6 }],
        input_vat: 6,
        vat_payable: -16,
        unclaimed_vat: 4,
      },
    }),
    'GET /abilities/ability-report': () => ({ data: { ending_balance: 0 } }),
    'GET /dashboard/attention': () => ({ data: { drafts: [] } }),
  });
  const user = userWith({ permissions: ['sales-list', 'debt-list', 'abilities-list', 'taxes-list'] });
  renderScreen(<MonthEndPage />, { user, url: `/?${NOVEMBER}` });
  await screen.findByText('Chi phí');
  const links = (text: string) =>
    screen
      .getAllByText(text)
      .map((figure) => figure.closest('a').getAttribute('href').replace(NOVEMBER, '…'));

  expect(['2', '-8', '-5', '-3', '6', '4', '70', '90'].flatMap(links)).toEqual([
    '/month-end/debt-gains?…',
    '/month-end/categories?…&type=payment_voucher&counts_in_profit=1',
    '/month-end/categories?store_id=1&…&type=payment_voucher&category_id=4&counts_in_profit=1',
    '/month-end/categories?store_id=1&…&type=payment_voucher&category_id=4&counts_in_profit=0',
    '/tax/vat/purchases?…',
    '/tax/vat/purchases?…&vat=10',
    '/month-end/purchase-vat?…&unclaimed=1',
    '/debt/agency/by-period?…',
    '/debt/supplier/by-period?…',
  ]);
});

test("a household sees its next threshold and filing in place of the VAT panel", async () => {
  const standing = {
    year: 2026,
    name: 'Cô Ba',
    stores: [{ id: 1 }],
    revenue: 900_000_000,
    next_threshold: { rule: 'tax_free_revenue', amount: 1_000_000_000 },
    next_filing: { form: 'notice', start: '2026-01-01', end: '2026-12-31', due_on: '2027-01-31' },
  };
  fakeServer({
    'GET /month-end': () => ({ data: { revenue: 1, expenses: 0, categories: [] } }),
    'GET /tax/standing': () => ({ data: [standing] }),
    'GET /dashboard/attention': () => ({ data: { drafts: [] } }),
  });
  const user = userWith({ permissions: ['sales-list', 'taxes-list'] });
  const store = { ...user.store, is_company: 0 };
  renderScreen(<MonthEndPage />, { user: { ...user, store, stores: [store] } });

  expect(await screen.findByText(/1,000,000,000, còn 100,000,000/)).toBeTruthy();
  expect(screen.getByText('Hạn khai tiếp theo: 31-01-2027')).toBeTruthy();
  expect(screen.getAllByRole('table')).toHaveLength(1);
});
