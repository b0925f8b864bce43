import CloudOffOutlined from '@mui/icons-material/CloudOffOutlined';
import CloudUploadOutlined from '@mui/icons-material/CloudUploadOutlined';
import { Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useTranslate } from 'react-admin';
import { isOnline } from '../providers/connection';
import { useObserved } from '../providers/observable';
import { useIsPhone } from '../ui/useIsPhone';
import { isKeeping } from './queue';
import { UnsentDialog } from './UnsentDialog';
import { useUnsent } from './useUnsent';

/** Shows while the server is out of reach, something is unsent, or the browser cannot store. */
export function UnsentChip(): ReactNode {
  const translate = useTranslate();
  const [isOpen, setOpen] = useState(false);
  const [online, keeping, isPhone] = [useObserved(isOnline), useObserved(isKeeping), useIsPhone()];
  const { own, count } = useUnsent();
  const label = [
    !online && translate('device.offline'),
    count > 0 && translate('device.unsent', { smart_count: count }),
    !keeping && translate('device.no_storage'),
  ]
    .filter(Boolean)
    .join(' · ');
  const Icon = online && keeping ? CloudUploadOutlined : CloudOffOutlined;
  return (
    <>
      {label && (
        <Button
          size="small"
          variant="outlined"
          color={!keeping || own.some(({ problem }) => problem) ? 'error' : 'warning'}
          aria-label={label}
          onClick={() => setOpen(true)}
          sx={{ flexShrink: 0, gap: 0.75, minWidth: 0, px: 1, borderRadius: 4, whiteSpace: 'nowrap' }}
        >
          <Icon fontSize="small" />
          {isPhone ? count || null : label}
        </Button>
      )}
      {isOpen && <UnsentDialog onClose={() => setOpen(false)} />}
    </>
  );
}
