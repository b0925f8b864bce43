import { Dialog } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { lazyDialog } from '../../ui/lazyDialog';
import { SearchField, type Typed } from './SearchField';

const Palette = lazyDialog(
  () => import('./Palette'),
  'Palette',
  (props) => <SearchField {...props} isBusy />,
);

/** Its field is there while the rest loads, or the first letters typed after Ctrl+K would be lost. */
export function SearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const [typed, onType] = useState<Typed>({ text: '', steps: 0 });
  return (
    <Dialog
      open
      fullWidth
      onClose={onClose}
      slotProps={{
        container: { sx: { alignItems: 'flex-start' } },
        paper: {
          'aria-label': translate('search.name'),
          sx: { m: 1, mt: { sm: 10 }, width: '100%', maxWidth: 680, maxHeight: 'min(78dvh, 560px)' },
        },
      }}
    >
      <Palette {...{ typed, onType, onClose }} />
    </Dialog>
  );
}
