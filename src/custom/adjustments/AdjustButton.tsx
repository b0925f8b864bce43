import Tune from '@mui/icons-material/Tune';
import { Button, type ButtonProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import { NewAdjustmentDialog, type AdjustmentTarget } from './NewAdjustmentDialog';

export function AdjustButton({
  variant = 'outlined',
  ...target
}: AdjustmentTarget & Pick<ButtonProps, 'variant'>): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  if (!useAccess().can('debt-update')) return null;
  return (
    <>
      <Button variant={variant} startIcon={<Tune />} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {translate('resources.debt_adjustments.create')}
      </Button>
      {isOpen && <NewAdjustmentDialog {...target} onClose={() => setOpen(false)} />}
    </>
  );
}
