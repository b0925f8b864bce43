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
        has_vat: true,
        vat_on_sales: [],
        output_vat: 0,
        input_by_rate: [{ vat: 10, net: 60, tax: 6 }],
        input_vat: 6,
        vat_payable: -16,
        unclaimed_vat: 4,
      },
    }),
    'GET /abilities/ability-report': () => ({ data: { ending_balance: 0 } }),
    'GET /month-end/checklist': () => ({ data: { drafts: [] } }),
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
