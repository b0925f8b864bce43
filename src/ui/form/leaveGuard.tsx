import { useEffect, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useBlocker } from 'react-router-dom';
import { getSession } from '../../providers/session';
import { ConfirmDialog } from '../ConfirmDialog';

export interface Unsaved {
  isDirty: () => boolean;
  discard: () => void;
}

// The router allows one blocker, and a page may have a second form open in a dialog.
const forms = new Set<Unsaved>();

export function hasUnsaved(): boolean {
  return [...forms].some((form) => form.isDirty());
}

export function discardUnsaved(): void {
  for (const form of forms) form.discard();
}

/** Makes leaving the page ask first while `form` is dirty. `form` must keep its identity. */
export function useLeaveGuard(form: Unsaved): void {
  useEffect(() => {
    forms.add(form);
    return () => void forms.delete(form);
  }, [form]);
}

export function DiscardDialog({
  onDiscard,
  onClose,
}: {
  onDiscard: () => void;
  onClose: () => void;
}): ReactNode {
  const translate = useTranslate();
  return (
    <ConfirmDialog
      danger
      title={translate('form.unsaved_title')}
      message={translate('form.unsaved_message')}
      confirmLabel={translate('form.discard')}
      cancelLabel={translate('form.stay')}
      onConfirm={onDiscard}
      onClose={onClose}
    />
  );
}

/** Mounted once, by the layout. An expired sign-in passes unasked, as its forms are kept as drafts. */
export function LeaveGuard(): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && getSession().user !== null && hasUnsaved(),
  );

  useEffect(() => {
    const ask = (event: Event): void => {
      if (hasUnsaved()) event.preventDefault();
    };
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, []);

  if (blocker.state !== 'blocked') return null;
  return (
    <DiscardDialog
      onClose={blocker.reset}
      onDiscard={() => {
        discardUnsaved();
        blocker.proceed();
      }}
    />
  );
}
