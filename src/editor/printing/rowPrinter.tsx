import type { ReactNode } from 'react';
import { lazyExtra } from '../../ui/lazyExtra';
import type { PaperKind } from '../types';
import type { PrintedRow } from './PrintRow';

const PrintRow = lazyExtra(() => import('./PrintRow'), 'PrintRow');

/** The `RowActions` of a list of documents. */
export function rowPrinter(paper: PaperKind): (props: { record: PrintedRow }) => ReactNode {
  return ({ record }) => <PrintRow paper={paper} record={record} />;
}
