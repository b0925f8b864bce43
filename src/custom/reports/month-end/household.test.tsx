import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { fakeServer } from '../../../testing/fakeServer';
import { renderScreen, userWith } from '../../../testing/render';
import { MonthEndPage } from './MonthEndPage';

test('a household sees its next threshold and filing in place of the VAT panel', async () => {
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
    'GET /month-end/checklist': () => ({ data: { drafts: [] } }),
  });
  const user = userWith({ permissions: ['sales-list', 'taxes-list'] });
  const store = { ...user.store, is_company: 0 };
  renderScreen(<MonthEndPage />, { user: { ...user, store, stores: [store] } });

  expect(await screen.findByText(/1,000,000,000, còn 100,000,000/)).toBeTruthy();
  expect(screen.getByText('Hạn khai tiếp theo: 31-01-2027')).toBeTruthy();
  expect(screen.getAllByRole('table')).toHaveLength(1);
});
