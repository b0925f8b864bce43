import { useState, type ReactNode } from 'react';
import { chooseStore } from '../../providers/storeChoice';
import { DiscardDialog, discardUnsaved, hasUnsaved } from '../../ui/form/leaveGuard';
import { useShownStoreId } from '../../ui/shownStore';
import { useStoreSwitch } from './useStoreSwitch';

interface AskedSwitch {
  /** Undefined stands for all stores. */
  choose: (id: number | undefined) => void;
  question: ReactNode;
}

/** Switches the store, after asking if something unsaved would be lost. */
export function useAskedSwitch(onSwitched?: () => void): AskedSwitch {
  const shownId = useShownStoreId();
  const switchTo = useStoreSwitch();
  const [asked, setAsked] = useState<{ id: number | undefined }>();

  function finish(id: number | undefined): void {
    switchTo(id);
    setAsked(undefined);
    onSwitched?.();
  }

  function discardAndSwitch(): void {
    discardUnsaved();
    finish(asked?.id);
  }

  return {
    choose(id) {
      if ((id ?? 'all') === shownId) chooseStore(id);
      else if (hasUnsaved()) setAsked({ id });
      else finish(id);
    },
    question: asked && <DiscardDialog onDiscard={discardAndSwitch} onClose={() => setAsked(undefined)} />,
  };
}
