import { useEffect, type ReactNode } from 'react';
import { Notification, useNotify } from 'react-admin';
import { errorMessage, needsToast } from '../providers/apiError';
import { watchConnection } from '../providers/connection';
import { queryClient, refreshData } from '../providers/queryClient';

const TOAST_MS = 3_000;
// The foot of the screen belongs to the bars of editors and lists.
const TOP = { vertical: 'top', horizontal: 'center' } as const;
// Clicks pass through, except on an error, which stays while it is pointed at.
const OVER_HEADER = {
  '&&': { top: 6 },
  pointerEvents: 'none',
  '& .RaNotification-error, & .MuiAlert-root': { pointerEvents: 'auto' },
};

/** Shows every toast, and raises those that belong to no screen: the connection's, and failed reads. */
export function Toasts(): ReactNode {
  const notify = useNotify();

  useEffect(
    () =>
      watchConnection((isOnline) => {
        notify(isOnline ? 'shell.online' : 'shell.offline', { type: isOnline ? 'success' : 'warning' });
        if (isOnline) refreshData();
      }),
    [notify],
  );

  useEffect(() => {
    // One fault often fails several reads of a screen, which get one toast between them.
    let quietUntil = 0;
    return queryClient.getQueryCache().subscribe((event) => {
      const error: unknown = event.type === 'updated' && event.action.type === 'error' && event.action.error;
      if (!needsToast(error) || Date.now() < quietUntil) return;
      quietUntil = Date.now() + TOAST_MS;
      notify(errorMessage(error), { type: 'error' });
    });
  }, [notify]);

  return <Notification autoHideDuration={TOAST_MS} anchorOrigin={TOP} sx={OVER_HEADER} />;
}
