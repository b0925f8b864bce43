import type { CallName, InvoiceBody } from '../protocol';

/** What the next `createInvoice` does instead of answering properly. */
export type Trap =
  | 'lost_request'
  | 'lost_reply'
  | 'error_before_issue'
  | 'error_after_issue'
  | 'html_after_issue'
  | 'being_processed'
  | 'empty_number'
  | 'refusal'
  | 'refusal_as_200'
  | 'rate_limit';

export interface MockInvoice {
  seller: string;
  invoiceNo: string;
  reservationCode: string;
  issueDate: number;
  /** Until then a look-up shows no number. */
  numberedAt: number;
  /** What follows `INVOICE_HAS_CODE_`, or null while there is no status. */
  exchange: string | null;
  body: InvoiceBody;
  /** By the mock's own sums, with the sign applied. */
  totals: { net: number; tax: number; total: number };
}

/** One customer of the provider. A test changes its fields to play a trap. */
export interface MockAccount {
  password: string;
  /** Template codes, each with its series. */
  templates: [string, string][];
  totalInv: number;
  priceDecimals: number;
  quantityDecimals: number;
  /** Works each line out from its quantity, price and percentage of discount, whatever amounts it was sent. */
  recomputes: boolean;
  /** Added to each new invoice's total, as by arithmetic that nobody has foreseen. */
  totalError: number;
  hasMail: boolean;
  /** The `exchange` of a new invoice. */
  exchange: string | null;
  /** Tells of an acceptance in a sentence, in place of a code. */
  acceptsInWords: boolean;
  traps: Trap[];
  /** Awaited by `createInvoice` after its check for a repeated uuid, and before it issues. */
  beforeIssue?: () => Promise<unknown>;
  /** Awaited by every call but the sign-in. */
  beforeCall?: (name: CallName) => Promise<unknown>;
  /** Calls that answer with a gateway's error page. */
  down: (CallName | 'login')[];
  expiryShape: 'http_401' | 'http_500' | 'xml';
  notFoundShape: 'error' | 'no_result' | 'empty_array';
  /** How many downloads come back empty before one has its file. */
  emptyFiles: number;
  /** When each token expires. Clearing it expires them all. */
  tokens: Map<string, number>;
  invoices: MockInvoice[];
  mails: { invoiceNo: string; to: string }[];
  calls: (CallName | 'login')[];
}

/** Opens any account, until a test gives it another. */
export const MOCK_PASSWORD = 'Mock#secret9';

/** The provider takes this buyer, and the tax authority then rejects the invoice. */
export const CLOSED_TAX_CODE = '1809999002';

export function newAccount(invoices: MockInvoice[] = []): MockAccount {
  return {
    password: MOCK_PASSWORD,
    templates: [
      ['1/001', 'C26TAA'],
      ['1/001', 'C26TAB'],
      ['1/002', 'C26MAA'],
      ['2/001', 'C26TBB'],
      ['2/002', 'C26MBB'],
    ],
    totalInv: 500,
    priceDecimals: 2,
    quantityDecimals: 3,
    recomputes: true,
    totalError: 0,
    acceptsInWords: false,
    hasMail: true,
    exchange: 'APPROVED',
    traps: [],
    down: [],
    expiryShape: 'http_401',
    notFoundShape: 'error',
    emptyFiles: 0,
    tokens: new Map(),
    invoices,
    mails: [],
    calls: [],
  };
}
