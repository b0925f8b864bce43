import { Alert, AlertTitle, Box, Button, Paper, Portal, Stack, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { isAtWork } from '../../../domain/tasks';
import type { Schemas } from '../../providers/apiTypes';
import { dataProvider } from '../../providers/dataProvider';
import { refreshData } from '../../providers/queryClient';
import { forgetReloadedWork } from '../../providers/tasks';
import { useToast } from '../../providers/useApi';
import { ProgressBar } from '../../ui/ProgressBar';
import { HEADER_HEIGHT } from '../../ui/theme';

type Task = Schemas['Task'];

const POLL_MS = 700;
const SEVERITIES = { done: 'success', stopped: 'info' } as const;

function Running({ task: { id, kind, state, stage, done, total } }: { task: Task }): ReactNode {
  const translate = useTranslate();
  const stop = useMutation({
    mutationFn: () => dataProvider.act('/tasks/stop', { body: { task: id } }),
    onError: useToast().failure,
  });
  const isStopping = state === 'stopping' || stop.isPending || stop.isSuccess;
  return (
    <Box sx={{ px: 2, pt: 1, pb: 2 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1, mr: -1 }}>
        <Typography sx={{ fontWeight: 600 }}>{translate(`tasks.kinds.${kind}`)}</Typography>
        <Button color="error" disabled={isStopping} onClick={() => stop.mutate()}>
          {translate('tasks.stop')}
        </Button>
      </Box>
      <ProgressBar
        label={translate(isStopping ? 'tasks.stopping' : `tasks.stages.${stage}`)}
        {...{ done, total }}
      />
    </Box>
  );
}

function Outcome({
  task: { kind, state, message },
  onClose,
}: {
  task: Task;
  onClose: () => void;
}): ReactNode {
  const translate = useTranslate();
  return (
    <Alert
      severity={state === 'done' || state === 'stopped' ? SEVERITIES[state] : 'error'}
      closeText={translate('actions.close')}
      onClose={onClose}
    >
      <AlertTitle>{translate(`tasks.kinds.${kind}`)}</AlertTitle>
      {message ?? translate('tasks.lost')}
    </Alert>
  );
}

/** The tasks that were seen at work, as they now stand. One that the server no longer knows has failed. */
function followed(before: readonly Task[], listed: readonly Task[]): Task[] {
  const known = before.map(
    (task) =>
      listed.find(({ id }) => id === task.id) ??
      (isAtWork(task) ? { ...task, state: 'failed' as const } : task),
  );
  return [...known, ...listed.filter((task) => isAtWork(task) && !before.some(({ id }) => id === task.id))];
}

/** A call's own screen tells how it ended. After a reload, `isResumed`, these cards do. */
export function TaskCards({ isWaiting, isResumed }: { isWaiting: boolean; isResumed: boolean }): ReactNode {
  const translate = useTranslate();
  const [tasks, setTasks] = useState<Task[]>();
  const isAnyAtWork = tasks?.some(isAtWork);
  useQuery({
    queryKey: ['tasks'],
    async queryFn({ signal }) {
      const { data } = await dataProvider.read('/tasks', { signal });
      setTasks((before = []) => followed(before, data));
      return null;
    },
    refetchInterval: !isWaiting && isAnyAtWork === false ? false : POLL_MS,
    gcTime: 0,
  });

  const isOver = isResumed && isAnyAtWork === false;
  useEffect(() => void (isOver && refreshData()), [isOver]);
  useEffect(() => void (isResumed && tasks?.length === 0 && forgetReloadedWork()), [isResumed, tasks]);

  const shown = (tasks ?? []).filter((task) => isResumed || isAtWork(task));
  if (shown.length === 0) return null;
  return (
    // Made after any open dialog, which hides from a screen reader only what was there before it.
    <Portal>
      <Stack
        component="section"
        aria-label={translate('tasks.name')}
        spacing={1}
        sx={{
          position: 'fixed',
          zIndex: 'snackbar',
          // On a phone the foot of the screen belongs to the bars of editors and lists.
          top: { xs: HEADER_HEIGHT + 8, sm: 'auto' },
          bottom: { sm: 24 },
          left: { xs: 12, sm: 'auto' },
          right: { xs: 12, sm: 24 },
          width: { sm: 360 },
        }}
      >
        {shown.map((task) => (
          <Paper key={task.id} elevation={8} sx={{ overflow: 'hidden' }}>
            {isAtWork(task) ? (
              <Running task={task} />
            ) : (
              <Outcome task={task} onClose={() => setTasks(tasks?.filter(({ id }) => id !== task.id))} />
            )}
          </Paper>
        ))}
      </Stack>
    </Portal>
  );
}
