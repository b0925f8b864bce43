import { useEffect, useState } from 'react';
import { useNotify } from 'react-admin';
import { useLocation, useNavigate } from 'react-router-dom';
import { chooseStore, useHeldPageStore, useStoreChoice } from '../../providers/storeChoice';
import { useLinkedStoreId, useStoreOf } from '../../ui/shownStore';

interface SwitchState {
  switchedAt?: number;
}

/** The search, period and sort last. A record's id, such as a chosen agent's, belongs to the store that is left. */
function withoutRecords(search: string): string {
  const kept = [...new URLSearchParams(search)].filter(
    ([name]) => !/^(page|in_all_stores|.*_id)$/.test(name),
  );
  return new URLSearchParams(kept).toString();
}

/** Chooses a store, or with undefined all, and opens the page afresh in it. */
export function useStoreSwitch(): (id: number | undefined) => void {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const leaveTo = useHeldPageStore()?.leaveTo;
  return (id) => {
    const state: SwitchState = { switchedAt: Date.now() };
    chooseStore(id);
    void navigate(leaveTo ?? { pathname, search: withoutRecords(search) }, {
      state,
      replace: (leaveTo ?? pathname) === pathname,
    });
  };
}

/** A key that changes with each switch, so that no figure, tick or field of the former store stays on screen. */
export function useSwitchKey(): number {
  const { switchedAt = 0 } = (useLocation().state ?? {}) as SwitchState;
  const [latest, setLatest] = useState(switchedAt);
  if (switchedAt > latest) setLatest(switchedAt);
  return latest;
}

/** Says so when the store that was chosen, or that a link names, is not the user's. */
export function useLostStoreNotice(): void {
  const notify = useNotify();
  const [chosen, linked] = [useStoreChoice(), useLinkedStoreId()];
  const isChoiceLost = useStoreOf(chosen)?.id !== chosen;
  const isLinkLost = useStoreOf(linked)?.id !== linked;
  useEffect(() => {
    if (isChoiceLost || isLinkLost) notify('shell.stores.not_yours', { type: 'warning', multiLine: true });
    if (isChoiceLost) chooseStore(undefined);
  }, [isChoiceLost, isLinkLost, notify]);
}
