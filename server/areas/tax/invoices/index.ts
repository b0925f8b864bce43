export { InvoiceAttention, invoiceAttention } from './attention';
export { counterInvoicePlugs } from './counter';
export { fileName as invoiceFileName } from './files';
export { compareInvoices, followInvoices, startInvoiceJobs } from './jobs';
export { ZIP } from './route-kinds';
export { invoiceRoutes } from './routes';
export { invoicePlugs } from './documents';
export { changeInvoicingKind, resumeInvoicing, wasLastInvoiceSample } from './switching';
