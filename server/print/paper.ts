import type { Day } from '../../domain/dates';
import type { DocumentStatus } from '../../domain/documents';
import type { Fact } from '../../domain/paper-facts';

export type { Fact };

// What is on a paper, as plain data. The layouts decide where it goes.

export interface Letterhead {
  name: string;
  /** Address, phone and tax code, a line each. */
  details: string[];
  /** A data URL. */
  logo: string | null;
}

export interface PaperColumn {
  heading: string;
  /** `name` takes the width that the others leave; `blank` is filled in by hand. */
  kind: 'index' | 'name' | 'text' | 'number' | 'blank';
  /** A heading above this column and its neighbours of the same group. */
  group?: string;
  /** The letter or number that a form puts under the heading. */
  mark?: string;
}

export interface PaperTable {
  columns: PaperColumn[];
  rows: string[][];
  /** For each row, whether it is bold. */
  strongRows?: boolean[];
}

export interface PaymentCode {
  /** A VietQR payload, or else the store's own picture as a data URL. */
  source: { payload: string } | { image: string };
  caption: string[];
}

export interface Paper {
  letterhead: Letterhead;
  /** The standard form that it follows, and the circular that issued it. */
  form?: { number: string; circular: string };
  title: string;
  code?: string;
  date: Day;
  status: DocumentStatus;
  facts: Fact[];
  table?: PaperTable;
  totals: Fact[];
  /** Sentences under the totals, such as the amount in words. */
  remarks: Fact[];
  payment?: PaymentCode;
  /** Ends the paper, so that a scan of it finds the document. */
  barcode?: string;
  /** Left to right. */
  signers: string[];
  /** Ends a till roll, which nobody signs. */
  farewell?: string;
}

export interface Label {
  name: string;
  price: string;
  code: string;
  /** What a QR code holds. */
  link: string;
  /** What a barcode holds. Without any, the label gets a QR code. */
  barcode: string;
  copies: number;
}
