import { LIMITS } from '../../domain/limits';
import { formatQuantity } from '../../domain/quantity';
import type { Label, MessageKey } from '../../locales';
import { FILE_FAULTS, UnreadableFile } from '../sheets/table';
import { type Column, fieldsOf, type Mapping } from './columns';
import { type Format, garblingOf, hasLostLetters, takesSeveral } from './fields';
import { type Note, note } from './notes';

/** What is wrong with a file as a whole, and the request's field to blame. */
export type Fault = Note & { blamed: string };

export interface Faulty<Layout = never> {
  faults: Fault[];
  layout?: Layout;
}

export function fault(blamed: string, key: MessageKey, field?: Label, values?: Note['values']): Fault {
  return { blamed, ...note(null, key, field, values) };
}

export const TOO_MANY_ROWS: Faulty = {
  faults: [fault('file', 'max_items', undefined, { max: formatQuantity(LIMITS.importRows) })],
};

export function mappingFaults(columns: readonly Column[], format: Format): Fault[] {
  return fieldsOf(format).flatMap(([name, declared]) => {
    const count = columns.filter(({ field }) => field === name).length;
    if (declared.required && count === 0) return fault('mapping', 'column_not_found', name);
    return count > 1 && !takesSeveral(declared) ? fault('mapping', 'listed_twice', name) : [];
  });
}

/** Such a file would load without the columns whose headings are spoilt, unless the caller has seen to them. */
export function encodingFaults(columns: readonly Column[], mapping: Mapping): Fault[] {
  return columns
    .filter(({ index }) => mapping[index] === undefined)
    .flatMap(({ heading }) => {
      const key = hasLostLetters(heading) ? 'cell_lost_letters' : garblingOf(heading);
      return key ? fault('file', key, 'file', { value: heading }) : [];
    })
    .slice(0, 1);
}

export function refusingUnreadable<Request, Result>(
  read: (request: Request) => Promise<Result>,
): (request: Request) => Promise<Result | Faulty> {
  return (request) =>
    read(request).catch((error: unknown) => {
      if (!(error instanceof UnreadableFile)) throw error;
      return { faults: [fault('file', error.fault, undefined, FILE_FAULTS[error.fault])] };
    });
}
