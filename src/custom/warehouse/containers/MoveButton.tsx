import SwapVert from '@mui/icons-material/SwapVert';
import type { ButtonProps } from '@mui/material';
import { type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { DialogButton } from '../../../ui/DialogButton';
import { MoveDialog, type MoveTarget } from './MoveDialog';
import { typesFor } from './moveForm';

export function MoveButton({
  variant = 'outlined',
  ...target
}: MoveTarget & Pick<ButtonProps, 'variant'>): ReactNode {
  const translate = useTranslate();
  if (typesFor(useAccess(), target.holder).length === 0) return null;
  return (
    <DialogButton label={translate('resources.container_moves.create')} icon={<SwapVert />} variant={variant}>
      {(onClose) => <MoveDialog {...target} onClose={onClose} />}
    </DialogButton>
  );
}

/** A move of one balance, with its party and container filled in. */
export function RowMoveButton({ balance }: { balance: Schemas['ContainerBalance'] }): ReactNode {
  const translate = useTranslate();
  const holder = balance.party_kind === 'agent' ? 'agency_id' : 'supplier_id';
  if (typesFor(useAccess(), holder).length === 0) return null;
  const party = { id: balance[holder] ?? 0, store_id: balance.store_id };
  return (
    <DialogButton compact label={translate('fields.container_handover')} icon={<SwapVert />}>
      {(onClose) => <MoveDialog {...{ holder, party, onClose }} containerId={balance.container_id} />}
    </DialogButton>
  );
}
