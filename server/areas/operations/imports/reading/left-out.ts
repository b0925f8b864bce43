import { type Note, note, shortened } from '../../../../intake/notes';
import { holdsAny, type LeftOut, leftOut, worded } from '../totals';
import type { ImportFormat } from './format';

interface Omission {
  left_out: LeftOut[];
  warnings: Note[];
}

export function ofHiddenRows(rows: readonly { row: number }[], format: ImportFormat): Omission {
  const warnings = rows.map((row) => {
    const worth = format.worthOf(row);
    const key = worth.total_debt ? 'row_hidden_debt' : holdsAny(worth) ? 'row_hidden_stock' : 'row_hidden';
    return note(row.row, key, undefined, { name: shortened(format.nameOf(row) ?? ''), ...worded(worth) });
  });
  return {
    left_out: leftOut(
      'hidden_rows',
      rows.map((row) => format.worthOf(row)),
    ),
    warnings,
  };
}

export function ofOtherBranches(left_out: LeftOut[]): Omission {
  const warnings = left_out.map(({ branch = '', ...worth }) =>
    note(null, 'branch_left_out', undefined, { branch, ...worded(worth) }),
  );
  return { left_out, warnings };
}
