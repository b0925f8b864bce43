import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Day } from '../../domain/dates';
import type { InvoiceFormat, TaxStatus } from '../../domain/invoices';
import { troubleOf, ViettelError } from './errors';
import { CALLS, type InvoiceBody } from './protocol';
import { type Credentials, openSession } from './session';

export const TIMING = { createMs: 90_000, otherMs: 60_000, fileRetryMs: 2_000 };
const FILE_ATTEMPTS = 3;

const TAX_STATUS_OF: Record<string, TaxStatus> = {
  NOT_SENT: 'not_sent',
  SENT: 'sent',
  APPROVED: 'accepted',
  DIS_APPROVED: 'rejected',
};

const Text = z
  .string()
  .nullish()
  .transform((text) => text || undefined);
const Count = z.union([z.number(), z.string().regex(/^\d+$/).transform(Number)]);
const Numbered = z.object({ invoiceNo: Text, reservationCode: Text, codeOfTax: Text });
const Listed = Numbered.extend({ issueDate: Count.nullish(), exchangeStatus: Text, exchangeDes: Text });
const File = z.object({ fileToBytes: Text });
const Anything = z.object({});
const Templates = z.object({
  template: z.array(z.object({ templateCode: z.string(), invoiceSeri: z.string() })),
});

/** An invoice that the provider has. It may not have a number yet, and only a look-up tells the rest. */
export interface Found extends Partial<z.output<typeof Numbered>> {
  issuedAt?: Date;
  tax?: { status: TaxStatus; note?: string };
}

export interface Template {
  template_code: string;
  invoice_series: string;
}

export interface Usage {
  totalInv: number;
  numOfpublishInv: number;
}

/** Each call takes the seller's tax code, and throws a `ViettelError` unless it succeeds. */
export interface Viettel {
  create(seller: string, body: InvoiceBody): Promise<Found>;
  preview(seller: string, body: InvoiceBody): Promise<Buffer>;
  /** Undefined only when the provider says that it has no such invoice. */
  lookUp(seller: string, uuid: string): Promise<Found | undefined>;
  download(seller: string, templateCode: string, invoiceNo: string, format: InvoiceFormat): Promise<Buffer>;
  /** Without an address, to the one on the invoice. */
  mail(seller: string, uuid: string, address?: string): Promise<unknown>;
  sendToTax(seller: string, uuid: string, day: Day): Promise<void>;
  usage(seller: string, template: Template): Promise<Usage>;
  templates(seller: string): Promise<Template[]>;
}

function toFound({
  issueDate,
  exchangeStatus = '',
  exchangeDes,
  ...numbered
}: z.output<typeof Listed>): Found {
  const status = TAX_STATUS_OF[/^INVOICE_(?:HAS|NO)_CODE_(\w+)$/.exec(exchangeStatus)?.[1] ?? ''];
  return {
    ...numbered,
    issuedAt: issueDate ? new Date(issueDate) : undefined,
    tax: {
      status: status ?? 'other',
      note: exchangeDes ?? (status ? undefined : exchangeStatus || undefined),
    },
  };
}

export function connectViettel(baseUrl: string, credentials: Credentials, timing = TIMING): Viettel {
  const session = openSession(baseUrl, credentials);
  const call = <Payload>(path: string, body: object, payload: z.ZodType<Payload>): Promise<Payload> =>
    session({ path, body, payload, timeoutMs: timing.otherMs });

  /** A file is empty for some seconds after its invoice is issued. */
  async function file(path: string, body: object): Promise<Buffer> {
    for (let attempt = 1; attempt <= FILE_ATTEMPTS; attempt++) {
      if (attempt > 1) await sleep(timing.fileRetryMs);
      const { fileToBytes } = await call(path, body, File);
      if (fileToBytes) return Buffer.from(fileToBytes, 'base64');
    }
    throw new ViettelError({ failure: 'file_not_ready', reason: 'EMPTY_FILE', mayHaveActed: false });
  }

  return {
    async create(seller, body) {
      const path = `${CALLS.create}/${encodeURIComponent(seller)}`;
      const payload = z.object({ result: Numbered });
      return (await session({ path, body, payload, timeoutMs: timing.createMs, isIrreversible: true }))
        .result;
    },
    preview: (seller, body) => file(`${CALLS.preview}/${encodeURIComponent(seller)}`, body),
    async lookUp(supplierTaxCode, transactionUuid) {
      try {
        const form = new URLSearchParams({ supplierTaxCode, transactionUuid });
        const { result } = await call(CALLS.lookUp, form, z.object({ result: z.array(Listed).nullish() }));
        return result?.[0] && toFound(result[0]);
      } catch (error) {
        if (troubleOf(error).code === 'NOT_FOUND_DATA') return undefined;
        throw error;
      }
    },
    download: (supplierTaxCode, templateCode, invoiceNo, format) =>
      file(CALLS.download, {
        supplierTaxCode,
        templateCode,
        invoiceNo,
        fileType: format === 'pdf' ? 'PDF' : 'ZIP',
      }),
    mail: (supplierTaxCode, uuid, buyerEmail) =>
      buyerEmail
        ? call(CALLS.mailTo, { supplierTaxCode, transactionUuid: uuid, buyerEmail }, Anything)
        : call(CALLS.mailBuyer, { supplierTaxCode, lstTransactionUuid: uuid }, Anything),
    async sendToTax(supplierTaxCode, transactionUuid, day) {
      const form = new URLSearchParams({ supplierTaxCode, transactionUuid, startDate: day, endDate: day });
      const { fail, errorlist } = await call(
        CALLS.sendToTax,
        form,
        z.object({ fail: Count, errorlist: z.unknown().optional() }),
      );
      if (fail > 0)
        throw new ViettelError({
          failure: 'refused',
          reason: JSON.stringify(errorlist ?? fail),
          mayHaveActed: false,
        });
    },
    usage: (supplierTaxCode, { template_code, invoice_series }) =>
      call(
        CALLS.usage,
        { supplierTaxCode, templateCode: template_code, serial: invoice_series },
        z.object({ totalInv: Count, numOfpublishInv: Count }),
      ),
    async templates(taxCode) {
      const { template } = await call(CALLS.templates, { taxCode, invoiceType: 'all' }, Templates);
      return template.map((one) => ({ template_code: one.templateCode, invoice_series: one.invoiceSeri }));
    },
  };
}
