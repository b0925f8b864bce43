import { useMutation, useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useNotify } from 'react-admin';
import { isDay, type Day } from '../../../../domain/dates';
import { LIMITS } from '../../../../domain/limits';
import { refreshData } from '../../../providers/queryClient';
import { followTask } from '../../../providers/tasks';
import { useLeaveGuard } from '../../../ui/form/leaveGuard';
import { FILTER_DELAY_MS, useDebounced } from '../../../ui/useDebounced';
import { headingsOf, type Corrections } from './corrections';
import {
  isStopped,
  layoutOf,
  sendImport,
  SENDING,
  type Answer,
  type Layout,
  type Matches,
  type Progress,
  type Result,
} from './sendImport';
import type { Subject } from './subjects';

export interface Options {
  store_id: number;
  date: Day | null;
  /** Null stands for the store's default. */
  vat: number | null;
}

export interface Import {
  file?: File;
  choose: (file: File) => void;
  layout?: Layout;
  corrections: Corrections;
  correct: (corrections: Corrections) => void;
  matches: Matches;
  match: (answers: Matches) => void;
  /** What the server says of the file and the choices as they now stand. */
  answer?: Answer;
  /** Keeps the notes in place while a changed choice is tried, so that the page does not jump. */
  formerAnswer?: Answer;
  /** A call that got no answer. */
  failure: unknown;
  progress?: Progress;
  isWriting: boolean;
  done?: Result;
  checkAgain: () => void;
  confirm: () => void;
  startOver: () => void;
}

/** Tries the file out whenever a choice changes, and imports it on `confirm`. */
export function useImport(subject: Subject, options: Options): Import {
  const notify = useNotify();
  // The id tells apart two versions of one file.
  const [chosen, setChosen] = useState<{ id: number; file: File } | null>(null);
  const [corrections, correct] = useState<Corrections>({});
  const [seen, setSeen] = useState<{ fileId?: number; layout: Layout; answer: Answer }>();
  const [progress, onProgress] = useState<Progress>(SENDING);
  const { sheet, mapping } = corrections;
  // Answers go by row number, so they hold for one sheet of one file.
  const rowsKey = JSON.stringify([chosen?.id, sheet, options.store_id]);
  const [answered, setAnswered] = useState<{ rowsKey: string; matches: Matches }>();
  const matches = answered?.rowsKey === rowsKey ? answered.matches : {};
  const vat = (subject.value === 'products' ? options.vat : null) ?? undefined;
  const choices = {
    ...options,
    ...corrections,
    vat,
    mapping: mapping && JSON.stringify(mapping),
    matches: JSON.stringify(matches),
  };
  const fields = { ...choices, file: chosen?.file, file_name: chosen?.file.name.slice(0, LIMITS.name) };
  const key = JSON.stringify([subject.value, chosen?.id, choices]);
  const [settledKey] = useDebounced(key, FILTER_DELAY_MS);
  const isComplete = chosen !== null && isDay(options.date ?? '');

  function post(values: object, signal?: AbortSignal): Promise<Answer> {
    return sendImport(subject.api, values, { onProgress, signal }).finally(() => onProgress(SENDING));
  }

  const write = useMutation({
    mutationFn: (_key: string) => followTask(post(fields)),
    onError: (error) => isStopped(error) && notify(error.message, { type: 'info' }),
    onSettled: refreshData,
  });
  const written = write.variables === key && !isStopped(write.error) ? write : undefined;
  const done = write.data?.result;

  const trial = useQuery({
    queryKey: ['import', key],
    async queryFn({ signal }) {
      const answer = await post({ ...fields, dry_run: true }, signal);
      const layout = layoutOf(answer);
      // Corrections outlive a mended file, but not one with other sheets or columns.
      const hasOtherColumns =
        layout && seen && seen.fileId !== chosen?.id && headingsOf(seen.layout) !== headingsOf(layout);
      const { errors } = answer.refusal ?? {};
      if (hasOtherColumns || errors?.sheet || errors?.branch) correct({});
      if (layout) setSeen({ fileId: chosen?.id, layout, answer });
      return answer;
    },
    enabled: isComplete && !done && !write.isPending && settledKey === key,
    staleTime: 'static',
    gcTime: 0,
  });

  const isUnsaved = chosen !== null && !done;
  useLeaveGuard(useMemo(() => ({ isDirty: () => isUnsaved, discard() {} }), [isUnsaved]));

  const isBusy = write.isPending || (isComplete && (trial.isPending || trial.isFetching));
  const ofThisFile = seen?.fileId === chosen?.id ? seen : undefined;
  return {
    file: chosen?.file,
    choose: (file) => setChosen({ id: performance.now(), file }),
    layout: ofThisFile?.layout,
    corrections,
    correct,
    matches,
    match: (answers) => setAnswered({ rowsKey, matches: { ...matches, ...answers } }),
    answer: written?.data ?? trial.data,
    formerAnswer: ofThisFile?.answer,
    failure: isBusy ? null : (written?.error ?? trial.error),
    progress: isBusy ? progress : undefined,
    isWriting: write.isPending,
    done,
    checkAgain() {
      write.reset();
      void trial.refetch();
    },
    confirm: () => write.mutate(key),
    startOver() {
      setChosen(null);
      setSeen(undefined);
      correct({});
      write.reset();
    },
  };
}
