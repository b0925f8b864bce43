import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { dataProvider } from '../../../providers/dataProvider';
import { refreshData } from '../../../providers/queryClient';
import { useApiQuery, useToast } from '../../../providers/useApi';
import type { Line, Match } from './types';

const PAGE_SIZE = 200;

type Step = { verb: 'match'; id: number; body: Match } | { verb: 'ignore' | 'undo'; id: number };

function send(step: Step): Promise<{ data: Line }> {
  const path = { id: step.id };
  return step.verb === 'match'
    ? dataProvider.act('/bank-lines/match/{id}', { path, body: step.body })
    : dataProvider.act(`/bank-lines/${step.verb}/{id}`, { path });
}

export interface DeskState {
  query: { data: unknown; error: unknown; refetch: () => unknown };
  /** The open lines, oldest first. */
  lines: Line[];
  current: Line | undefined;
  select: (line: Line) => void;
  /** The line that was last cleared here, and can be undone with one key. */
  last: Line | undefined;
  isBusy: boolean;
  take: (step: Step) => void;
  /** For a step that a dialog has sent itself. */
  noteDone: (line: Line) => void;
}

export function useDesk(fund_id: number): DeskState {
  const toast = useToast();
  const query = useApiQuery('/bank-lines', {
    query: { fund_id, status: 'open', sort_by: 'date', sort_direction: 'asc', per_page: PAGE_SIZE },
  });
  const [done, setDone] = useState<{ line: Line; at: number }[]>([]);
  const [chosen, setChosen] = useState({ id: 0, index: 0 });
  // A cleared line leaves at once, before the list has been read again.
  const lines = (query.data?.data ?? []).filter(
    ({ id }) => !done.some(({ line, at }) => line.id === id && at >= query.dataUpdatedAt),
  );
  // When the chosen line has gone, the one that followed it takes its place.
  const current = lines.find(({ id }) => id === chosen.id) ?? lines[Math.min(chosen.index, lines.length - 1)];
  if (current && chosen.id === 0) setChosen({ id: current.id, index: lines.indexOf(current) });

  function noteDone(line: Line): void {
    const others = done.filter((one) => one.line.id !== line.id);
    const isOpen = line.status === 'open';
    setDone(isOpen ? others : [...others, { line, at: Date.now() }]);
    setChosen({ id: isOpen ? line.id : 0, index: current ? lines.indexOf(current) : 0 });
  }

  const { mutate, isPending } = useMutation({
    mutationFn: send,
    onSuccess: ({ data }) => noteDone(data),
    onError: toast.failure,
    onSettled: refreshData,
  });
  return {
    query,
    lines,
    current,
    select: (line) => setChosen({ id: line.id, index: lines.indexOf(line) }),
    last: done.at(-1)?.line,
    isBusy: isPending,
    take: (step) => void (isPending || mutate(step)),
    noteDone,
  };
}
