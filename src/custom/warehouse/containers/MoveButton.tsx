import SwapVert from '@mui/icons-material/SwapVert';
import type { ButtonProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { DialogButton } from '../../../ui/DialogButton';
import { IconAction } from '../../../ui/IconAction';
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
  const [isOpen, setOpen] = useState(false);
  const holder = balance.party_kind === 'agent' ? 'agency_id' : 'supplier_id';
  if (typesFor(useAccess(), holder).length === 0) return null;
  const party = { id: balance[holder] ?? 0, store_id: balance.store_id };
  return (
    <>
      <IconAction label={translate('fields.container_handover')} onClick={() => setOpen(true)}>
        <SwapVert />
      </IconAction>
      {isOpen && (
        <MoveDialog
          {...{ holder, party }}
          containerId={balance.container_id}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
