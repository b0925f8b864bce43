export { VAT_FIGURES, VatRates, vatReturn } from './figures';
export { VAT_LIST_TOTALS, vatList } from './listings';
export {
  bookedPurchaseLines,
  bookedPurchaseRows,
  INVOICE_ID,
  invoicedSalesEntries,
  purchased,
  salesEntries,
} from './postings';
export { vatRoutes } from './routes';
export { vatWorkbook } from './workbook';
