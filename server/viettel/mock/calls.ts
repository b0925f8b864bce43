import type { CallName, InvoiceBody } from '../protocol';
import type { MockAccount, MockInvoice } from './account';
import { Answer, badRequest, success } from './answers';
import { checkTemplate } from './checks';
import { type Renderer, xmlZip } from './files';
import { countIssued, createInvoice, draftInvoice, shownNumber } from './issuing';

export interface MockCall {
  account: MockAccount;
  /** The tax code that ends the path, where there is one. */
  seller: string;
  text: string;
  render: Renderer;
}

type Fields = Record<string, string | undefined>;

const json = ({ text }: MockCall): Fields => JSON.parse(text) as Fields;
const form = ({ text }: MockCall): Fields => Object.fromEntries(new URLSearchParams(text));
const body = ({ text }: MockCall): InvoiceBody => JSON.parse(text) as InvoiceBody;
const notFound = (): Answer => badRequest('NOT_FOUND_DATA', 'Không tìm thấy dữ liệu');

function file(bytes: Uint8Array): Answer {
  return success({ errorCode: 200, fileToBytes: Buffer.from(bytes).toString('base64') });
}

function withUuid({ invoices }: MockAccount, seller?: string, uuid?: string): MockInvoice[] {
  return invoices.filter(
    (one) => one.seller === seller && one.body.generalInvoiceInfo.transactionUuid === uuid,
  );
}

function mail(account: MockAccount, [invoice]: MockInvoice[], address?: string): void {
  if (!invoice) throw notFound();
  if (!account.hasMail) throw badRequest('EMAIL_NOT_CONFIG', 'Chưa cấu hình email');
  const to = address ?? invoice.body.buyerInfo.buyerEmail;
  if (!to?.includes('@')) throw badRequest('BUYER_EMAIL_ADDRESS_FORMAT', 'Email người mua không hợp lệ');
  account.mails.push({ invoiceNo: invoice.invoiceNo, to });
}

function listed(invoice: MockInvoice): object {
  const { reservationCode, issueDate, exchange } = invoice;
  return {
    invoiceNo: shownNumber(invoice),
    reservationCode,
    issueDate,
    exchangeStatus: `INVOICE_HAS_CODE_${exchange}`,
    exchangeDes: exchange === 'DIS_APPROVED' ? 'Cơ quan thuế từ chối cấp mã' : null,
    codeOfTax: exchange === 'APPROVED' ? `00${reservationCode}` : null,
  };
}

export const HANDLERS: Record<CallName, (call: MockCall) => Answer | Promise<Answer>> = {
  create: (call) => createInvoice(call.account, call.seller, body(call)),
  preview: async (call) => file(await call.render(draftInvoice(call.account, call.seller, body(call)))),
  lookUp(call) {
    const { supplierTaxCode, transactionUuid } = form(call);
    const result = withUuid(call.account, supplierTaxCode, transactionUuid).map(listed);
    if (result.length > 0 || call.account.notFoundShape === 'empty_array') return success({ result });
    return call.account.notFoundShape === 'error' ? notFound() : success();
  },
  async download(call) {
    const { account } = call;
    const { supplierTaxCode, templateCode, invoiceNo, fileType, ...more } = json(call);
    if (Object.keys(more).length > 0) return badRequest('JSON_PARSE_ERROR', 'Dữ liệu không hợp lệ');
    const invoice = account.invoices.find(
      (one) =>
        one.seller === supplierTaxCode &&
        one.invoiceNo === invoiceNo &&
        one.body.generalInvoiceInfo.templateCode === templateCode,
    );
    if (!invoice) return notFound();
    if (account.emptyFiles === 0)
      return file(fileType === 'PDF' ? await call.render(invoice) : xmlZip(invoice));
    account.emptyFiles -= 1;
    return file(new Uint8Array());
  },
  mailBuyer(call) {
    const { supplierTaxCode, lstTransactionUuid = '' } = json(call);
    for (const uuid of lstTransactionUuid.split(','))
      mail(call.account, withUuid(call.account, supplierTaxCode, uuid));
    return success();
  },
  mailTo(call) {
    const { supplierTaxCode, transactionUuid, buyerEmail = '' } = json(call);
    mail(call.account, withUuid(call.account, supplierTaxCode, transactionUuid), buyerEmail);
    return new Answer(200, { code: 200, message: 'OK', data: null });
  },
  usage(call) {
    const { templateCode = '', serial = '' } = json(call);
    checkTemplate(call.account, templateCode, serial);
    return success({
      status: 200,
      numOfpublishInv: countIssued(call.account, serial),
      totalInv: call.account.totalInv,
    });
  },
  templates: ({ account }) =>
    success({
      errorCode: '',
      template: account.templates.map(([templateCode, invoiceSeri]) => ({ templateCode, invoiceSeri })),
    }),
  sendToTax(call) {
    const { supplierTaxCode, transactionUuid } = form(call);
    const [invoice] = withUuid(call.account, supplierTaxCode, transactionUuid);
    if (invoice?.exchange !== 'NOT_SENT')
      return success({
        total: '1',
        success: '0',
        fail: '1',
        errorlist: ['Hóa đơn không ở trạng thái chờ gửi'],
      });
    invoice.exchange = 'APPROVED';
    return success({ total: '1', success: '1', fail: '0', errorlist: [] });
  },
};
