import { useState, type ReactNode } from 'react';
import { CloseShiftDialog } from './CloseShiftDialog';
import { DrawerMoveDialog } from './DrawerMoveDialog';
import type { ShiftRow } from './shift';

export const STEP_LABELS = { cash_in: 'fields.cash_in', cash_out: 'fields.cash_out', close: 'shift.finish' };
type Step = keyof typeof STEP_LABELS;
export const STEPS = Object.keys(STEP_LABELS) as Step[];

/** What can be done to an open shift. A dialog keeps its shift, and so outlasts the close. */
export function useShiftSteps(): { begin: (step: Step, shift: ShiftRow) => void; dialog: ReactNode } {
  const [begun, setBegun] = useState<{ step: Step; shift: ShiftRow }>();
  const onClose = (): void => setBegun(undefined);
  return {
    begin: (step, shift) => setBegun({ step, shift }),
    dialog:
      begun &&
      (begun.step === 'close' ? (
        <CloseShiftDialog shift={begun.shift} onClose={onClose} />
      ) : (
        <DrawerMoveDialog shift={begun.shift} way={begun.step} onClose={onClose} />
      )),
  };
}
