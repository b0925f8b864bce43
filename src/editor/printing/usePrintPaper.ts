import { useAccess, type Access } from '../../providers/access';
import type { PaperKind } from '../types';
import { fetchPaper, type Subject } from './papers';
import { usePrint } from './usePrint';

/** A subject may have to be saved first, and is undefined if that fails. */
export type PendingSubject = Subject | Promise<Subject | undefined>;

export function canShowDebt({ can }: Access): boolean {
  return can('debt-list') || can('customer-list');
}

export function usePrintPaper(): {
  print: (paper: PaperKind, subject: PendingSubject) => void;
  isPrinting: boolean;
} {
  const access = useAccess();
  const { print, isPrinting } = usePrint();
  return {
    isPrinting,
    print: (paper, pending) =>
      print(async (signal) => {
        const subject = await pending;
        return subject && fetchPaper(paper, subject, canShowDebt(access), signal);
      }),
  };
}
