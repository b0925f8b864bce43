import { Button, type ButtonProps } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { IconAction } from './IconAction';

export interface DialogButtonProps extends Pick<
  ButtonProps,
  'variant' | 'color' | 'size' | 'disabled' | 'sx'
> {
  label: string;
  icon?: ReactNode;
  /** Only the icon, as in a row. */
  compact?: boolean;
  /** The dialog, which is mounted while it is open. */
  children: (onClose: () => void) => ReactNode;
}

export function DialogButton({ label, icon, compact, children, ...look }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const opener = { 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;
  return (
    <>
      {compact ? (
        <IconAction label={label} {...opener}>
          {icon}
        </IconAction>
      ) : (
        <Button variant="outlined" startIcon={icon} {...look} {...opener}>
          {label}
        </Button>
      )}
      {isOpen && children(() => setOpen(false))}
    </>
  );
}
