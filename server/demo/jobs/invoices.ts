import type { Client, Saved } from '../client';
import type { Job } from '../shop';

const PATH = '/viettel-invoices';
const INVOICED_DAYS = 60;
const CORRECTIONS: Record<number, { path: string; type?: string; reason: string }> = {
  12: { path: 'replace', reason: 'Ghi sai tên người mua' },
  6: { path: 'adjust', type: 'info', reason: 'Người mua đổi địa chỉ theo đơn vị hành chính mới' },
};

async function adjustForReturns(owner: Client, invoices: readonly Saved[]): Promise<void> {
  for (const { id } of invoices) {
    const { due } = await owner.get<{ due: object[] }>(`${PATH}/${id}`);
    for (const change of due) await owner.post(`${PATH}/adjust/${id}`, { type: 'money', ...change });
  }
}

/** The last two months' orders are invoiced each evening. Today's, and the last week's returns, are left for the visitor. */
export const issueInvoices: Job = async ({ shop, date, daysLeft, later }) => {
  const { owner } = shop.staff;
  if (daysLeft === 0) await owner.post(`${PATH}/test-connection`, { store_id: shop.id });
  if (daysLeft === 0 || daysLeft > INVOICED_DAYS) return;

  const ofToday = `store_id=${shop.id}&date[startDate]=${date}&per_page=50`;
  const invoices: Saved[] = [];
  for (const { id } of await owner.get<Saved[]>(`/orders?${ofToday}&status=approved&sort_by=id`))
    invoices.push(await owner.post(`${PATH}/create/${id}`, { confirm_zero_vat: true }));
  if (daysLeft > 7) later(3, () => adjustForReturns(owner, invoices));

  const correction = CORRECTIONS[daysLeft];
  if (correction && invoices[0]) {
    const agreement = { agreement: 'Biên bản thỏa thuận với người mua', agreement_date: date };
    await owner.post(`${PATH}/${correction.path}/${invoices[0].id}`, { ...correction, ...agreement });
  }
};
