import type { UseQueryResult } from '@tanstack/react-query';
import { useAccess, type Access } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { listPath } from '../../../editor/links/listPath';

export type Invoice = Schemas['Invoice'];
export type InvoiceRow = Schemas['InvoiceRow'];
export type Buyer = Schemas['InvoiceBuyer'];

export function invoicePath(id: number): string {
  return `/invoices/${id}`;
}

export function missingPath(store_id?: number): string {
  return listPath('/invoices/missing', { status: 'open', store_id });
}

/** Whether the server has a provider, and which stores use it. Undefined until that is known. */
export function useInvoicing(): Schemas['Invoicing'] | undefined {
  return useApiQuery('/viettel-invoices/status').data?.data;
}

export function mayIssue({ can, isSalesStaff }: Access): boolean {
  return can('invoicing-create') && !isSalesStaff;
}

/** Whether this user can issue, correct and send a store's invoices. */
export function useCanIssue(storeId: number): boolean {
  const isOn = useInvoicing()?.store_ids.includes(storeId) ?? false;
  return mayIssue(useAccess()) && isOn;
}

export function isInvoiceable(order: Schemas['OrderRow'], access: Access): boolean {
  const isSetUp = access.user.stores.some(({ id, has_invoicing }) => id === order.store_id && has_invoicing);
  return (
    isSetUp &&
    access.has('e_invoices', order.store_id) &&
    mayIssue(access) &&
    order.status === 'approved' &&
    order.invoice_status === 'none'
  );
}

/** An invoice, read again by itself while anything in its chain is pending. */
export function useInvoice(id: number | string): UseQueryResult<{ data: Invoice }> {
  return useApiQuery('/viettel-invoices/{id}', {
    path: { id },
    pollWhile: ({ data }) => data.chain.some(({ status }) => status === 'pending'),
  });
}
