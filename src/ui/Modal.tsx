import Close from '@mui/icons-material/Close';
import { Box, Dialog, DialogTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { IconAction } from './IconAction';
import { HeldScans } from './keyboard/HeldScans';
import { useIsPhone } from './useIsPhone';

const WIDTHS = { small: 'xs', medium: 'sm', large: 'md', wide: 'lg' } as const;

export interface ModalProps {
  title: string;
  size?: keyof typeof WIDTHS;
  onClose: () => void;
  children: ReactNode;
}

/** A titled dialog that fills a phone's screen. Open while it is mounted; its body goes in `DialogContent`. */
export function Modal({ title, size = 'medium', onClose, children }: ModalProps): ReactNode {
  const translate = useTranslate();
  return (
    <Dialog
      open
      onClose={onClose}
      fullWidth
      maxWidth={WIDTHS[size]}
      fullScreen={useIsPhone()}
      // A large dialog's height changes with its tab, which must not move under the pointer.
      slotProps={{ container: { sx: size === 'large' ? { alignItems: 'flex-start' } : undefined } }}
    >
      <DialogTitle sx={{ pr: 7, overflowWrap: 'anywhere' }}>{title}</DialogTitle>
      <HeldScans onClose={onClose} />
      {children}
      <Box sx={{ position: 'absolute', top: 14, right: 14 }}>
        <IconAction label={translate('actions.close')} onClick={onClose}>
          <Close />
        </IconAction>
      </Box>
    </Dialog>
  );
}
