import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { firstOfMonth, today } from '../../../domain/dates';
import { fakeServer, pageOf } from '../../testing/fakeServer';
import { renderScreen, userWith } from '../../testing/render';
import { SalesReportPage } from './SalesReportPage';

const ROWS = [
  { id: 1, code: 'DH000004', document_kind: 'order', document_id: 40, total_sales_no_vat: 900 },
  { id: 2, code: 'TH000001', document_kind: 'return', document_id: 41, total_sales_no_vat: -300 },
];

test("this month's rows lead to their documents, and show no cost without the permission", async () => {
  const server = fakeServer({
    'GET /sales-report': () => ({
      paginate_data: pageOf(ROWS),
      total_report: { total_sales: 600, total_vat: 0 },
    }),
  });
  renderScreen(<SalesReportPage />, { user: userWith({ permissions: ['sales-list'] }) });
  const links = await screen.findAllByRole('link');
  expect(links.map((link) => link.getAttribute('href'))).toEqual([
    '/orders/detail/40',
    '/warehouse/warranty_refund/detail/41',
  ]);
  expect(server.to('GET /sales-report')[0].query).toMatchObject({
    'date[startDate]': firstOfMonth(today()),
    'date[endDate]': today(),
  });
  expect(screen.queryByText(/Giá vốn|Lợi nhuận/)).toBeNull();
});
