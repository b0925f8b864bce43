import type { SheetCorrections } from '../../../editor/sheets/corrections';
import type { Layout } from './sendImport';

export interface Corrections extends SheetCorrections {
  branch?: string;
  hidden_rows?: boolean;
}

export function headingsOf(layout: Layout): string {
  return JSON.stringify(layout.columns.map(({ heading }) => heading));
}

/** What was chosen for one branch's columns does not hold for another's. */
export function withBranch(corrections: Corrections, { columns }: Layout, branch: string): Corrections {
  const own = new Set(columns.filter((column) => column.branch !== null).map(({ index }) => String(index)));
  const mapping = Object.fromEntries(
    Object.entries(corrections.mapping ?? {}).filter(([index]) => !own.has(index)),
  );
  return { ...corrections, mapping, branch };
}
