import { KINDS, type DocumentKind } from '../domain/documents';
import type { Area } from '../domain/permissions';
import type { CartType } from '../domain/printing';
import type { ApiPath } from './providers/apiTypes';
import type { Filters } from './schema/types';
import type { Choice } from './ui/inputs/types';

interface Screens {
  listPath: string;
  /** Of a new document, and `<listPath>/detail` unless given. A saved one adds its id. */
  editorPath?: string;
  /** Where its papers are fetched. */
  pdf?: ApiPath<'post'>;
  /** Its chip on a row of a debt or a fund, worded `fields.<kind>` unless given. */
  posting?: Partial<Pick<Choice, 'label' | 'tone'>>;
  /** Narrows its list to the drafts that the dashboard counts. */
  ownDrafts?: Filters;
}

const VOUCHER = { editorPath: '/abilities/detail', pdf: '/abilities/export-pdf' } as const;

const SCREENS: Record<DocumentKind, Screens> = {
  order: { listPath: '/orders', pdf: '/orders/export-pdf', posting: { label: 'fields.sale' } },
  purchase_order: { listPath: '/warehouse/purchase-orders', pdf: '/purchase-orders/export-pdf' },
  stock_in: {
    listPath: '/warehouse/receipt/list',
    editorPath: '/warehouse/receipt/detail',
    pdf: '/receipt/export-pdf',
    posting: { label: 'fields.purchase' },
  },
  stock_out: {
    listPath: '/warehouse/inventory-delivery/list',
    editorPath: '/warehouse/inventory-delivery/detail',
    pdf: '/receipt/export-pdf',
    posting: { label: 'fields.supplier_return', tone: 'warning' },
  },
  landed_cost: { listPath: '/warehouse/landed-costs', pdf: '/landed-costs/export-pdf' },
  return: {
    listPath: '/warehouse/warranty_refund',
    pdf: '/warranty_refund/export-pdf',
    posting: { tone: 'warning' },
  },
  check_sheet: { listPath: '/warehouse/inventory-check-sheet', pdf: '/inventory-check-sheet/export-pdf' },
  transfer: {
    listPath: '/warehouse/transfers',
    pdf: '/transfers/export-pdf',
    ownDrafts: { direction: 'out' },
  },
  transfer_receipt: { listPath: '/warehouse/transfers', editorPath: '/warehouse/transfers/receipt' },
  opening_stock: { listPath: '/warehouse/opening-stock' },
  container_move: {
    listPath: '/containers/moves',
    editorPath: '/containers/moves',
    pdf: '/container-moves/export-pdf',
    posting: { label: 'fields.container_loss', tone: 'warning' },
  },
  receipt_voucher: { ...VOUCHER, listPath: '/abilities/receipt-voucher', posting: { tone: 'success' } },
  payment_voucher: { ...VOUCHER, listPath: '/abilities/payment-voucher', posting: { tone: 'info' } },
  fund_move: { ...VOUCHER, listPath: '/abilities/index' },
  debt_adjustment: {
    listPath: '/debt/adjustments',
    editorPath: '/debt/adjustments',
    posting: { label: 'fields.price_adjustment', tone: 'info' },
  },
};

export interface DocumentScreens extends Screens {
  area: Area;
  editorPath: string;
}

/** Each kind of document as the browser knows it. Links, papers, lists and the dashboard all read this. */
export const DOCUMENT_SCREENS = Object.fromEntries(
  Object.entries(SCREENS).map(([kind, screens]) => [
    kind,
    { ...KINDS[kind as DocumentKind], editorPath: `${screens.listPath}/detail`, ...screens },
  ]),
) as { [Kind in DocumentKind]: (typeof KINDS)[Kind] & DocumentScreens };

/** Sales staff have only orders, under paths of their own. */
export const OWN_ORDER_SCREENS = {
  ...DOCUMENT_SCREENS.order,
  listPath: '/my-orders',
  editorPath: '/my-orders/detail',
};

/** The document that each cart of scanned labels becomes. */
export const CARTS: Record<CartType, DocumentScreens & { storageKey: string }> = {
  order: { ...DOCUMENT_SCREENS.order, storageKey: 'cart' },
  receipt: { ...DOCUMENT_SCREENS.stock_in, storageKey: 'receipt_cart' },
  checksheet: { ...DOCUMENT_SCREENS.check_sheet, storageKey: 'checksheet_cart' },
};

export function screensOf(kind: string, isSalesStaff: boolean): DocumentScreens | undefined {
  if (isSalesStaff) return kind === 'order' ? OWN_ORDER_SCREENS : undefined;
  return DOCUMENT_SCREENS[kind as DocumentKind];
}

/** Where a document opens. Undefined for a kind that has no page in the user's route set. */
export function documentPath(kind: string, id: number, isSalesStaff = false): string | undefined {
  const page = screensOf(kind, isSalesStaff)?.editorPath;
  return page && `${page}/${id}`;
}
