import type { BookForm } from '../../domain/book-form';
import type { LabelLayout, LabelSymbol, PaperFormat } from '../../domain/printing';
import type { Label, Paper } from './paper';

export type PrintJob =
  | { kind: 'paper'; paper: Paper; followedBy?: Paper[]; format: PaperFormat; copies: number }
  | { kind: 'labels'; labels: Label[]; layout: LabelLayout; symbol: LabelSymbol; output: 'pdf' | 'html' }
  | { kind: 'book'; book: BookForm }
  | { kind: 'picture'; paper: Paper };
