import LockOpenOutlined from '@mui/icons-material/LockOpenOutlined';
import Schedule from '@mui/icons-material/Schedule';
import { Box, Button, Menu, MenuItem } from '@mui/material';
import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { today } from '../../../../domain/dates';
import { LONG_SHIFT_MS, timeAsOf } from '../../../../domain/shifts';
import { useConnection } from '../../../device';
import { useAccess } from '../../../providers/access';
import { useApiQuery } from '../../../providers/useApi';
import { useLastFund } from '../../../ui/inputs/FundBox';
import { OpenShiftDialog } from './OpenShiftDialog';
import { STEP_LABELS, STEPS, useShiftSteps } from './useShiftSteps';

interface ShiftButtonProps {
  storeId: number;
  /** As a page's main action. Otherwise it is quiet, and only an icon on a narrow screen. */
  isMain?: boolean;
}

/** Opens the user's shift in a store, or offers cash in, cash out and the close. */
export function ShiftButton({ storeId, isMain }: ShiftButtonProps): ReactNode {
  const translate = useTranslate();
  const { can, has } = useAccess();
  const { isOnline } = useConnection();
  const isOffered = has('shifts', storeId) && can('takings-create');
  const current = useApiQuery('/shifts/current', {
    query: { store_id: storeId },
    enabled: isOffered && isOnline,
  });
  const shift = current.data?.data;
  const [anchor, setAnchor] = useState<Element | null>(null);
  const [isOpening, setOpening] = useState(false);
  const { begin, dialog } = useShiftSteps();

  // So that a shift which is carried on from another device goes on in its own till.
  const [, rememberTill] = useLastFund(storeId, 'cash');
  const tillId = shift?.fund_id;
  useEffect(() => void (tillId && rememberTill(tillId)), [tillId, rememberTill]);
  if (!isOffered) return null;

  const since = shift && timeAsOf(today(), shift.opened_at);
  const isLong = shift && current.dataUpdatedAt - Date.parse(shift.opened_at) > LONG_SHIFT_MS;
  const label = translate(shift ? 'shift.since' : current.data ? 'shift.start' : 'fields.shift', {
    time: since,
  });
  const press = (event: MouseEvent): void => (shift ? setAnchor(event.currentTarget) : setOpening(true));
  return (
    <>
      <Button
        variant={isMain ? 'contained' : 'text'}
        color={isLong ? 'warning' : shift && !isMain ? 'secondary' : 'primary'}
        disabled={!isOnline || current.isPending}
        aria-label={label}
        aria-haspopup={shift ? 'menu' : 'dialog'}
        onClick={press}
        sx={{ gap: 1, minWidth: 40, flexShrink: 0, whiteSpace: 'nowrap', ...(!isMain && { height: 40 }) }}
      >
        {shift ? <Schedule fontSize="small" /> : <LockOpenOutlined fontSize="small" />}
        <Box component="span" sx={{ display: isMain ? undefined : { xs: 'none', md: 'inline' } }}>
          {label}
        </Box>
      </Button>
      {shift && (
        <Menu
          open={anchor !== null}
          anchorEl={anchor}
          onClose={() => setAnchor(null)}
          onClick={() => setAnchor(null)}
        >
          {STEPS.map((step) => (
            <MenuItem key={step} onClick={() => begin(step, shift)}>
              {translate(STEP_LABELS[step])}
            </MenuItem>
          ))}
        </Menu>
      )}
      {isOpening && <OpenShiftDialog storeId={storeId} onClose={() => setOpening(false)} />}
      {dialog}
    </>
  );
}
