import ArrowUpward from '@mui/icons-material/ArrowUpward';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import StorageOutlined from '@mui/icons-material/StorageOutlined';
import { Box, ListItemButton, ListItemText, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { formatBytes } from '../../../../domain/backups';
import { LIMITS } from '../../../../domain/limits';
import { useApiQuery } from '../../../providers/useApi';
import { TextInput } from '../../../ui/form/inputs';
import { Loaded } from '../../../ui/states';

/** A folder of the server's, typed or found by opening its drives. The one that is open is the chosen one. */
export function FolderInput({ name }: { name: string }): ReactNode {
  const translate = useTranslate();
  const { setValue } = useFormContext();
  const [path, setPath] = useState('');
  const listing = useApiQuery('/backups/folders', { query: { path } });

  function entry(target: string, icon: ReactNode, label: string, note?: string): ReactNode {
    const open = (): void => {
      setPath(target);
      setValue(name, target, { shouldDirty: true, shouldValidate: target !== '' });
    };
    return (
      <ListItemButton key={target} dense onClick={open} sx={{ gap: 1.5 }}>
        {icon}
        <ListItemText primary={label} sx={{ overflowWrap: 'anywhere' }} />
        <Typography variant="body2" color="textSecondary" sx={{ flexShrink: 0 }}>
          {note}
        </Typography>
      </ListItemButton>
    );
  }

  const Icon = path ? FolderOutlined : StorageOutlined;
  const room = (bytes: number | null): string | undefined =>
    bytes === null ? undefined : translate('backups.free', { size: formatBytes(bytes) });
  return (
    <Stack spacing={2}>
      <Typography color="textSecondary">{translate('backups.folder_hint')}</Typography>
      <Box sx={{ height: 190, overflowY: 'auto', border: 1, borderColor: 'divider', borderRadius: 1 }}>
        {path &&
          entry(listing.data?.data.parent ?? '', <ArrowUpward fontSize="small" />, translate('actions.back'))}
        <Loaded query={listing}>
          {({ data }) =>
            data.folders.map((folder) =>
              entry(
                folder.path,
                <Icon fontSize="small" color="primary" />,
                folder.name,
                room(folder.free_bytes),
              ),
            )
          }
        </Loaded>
      </Box>
      <TextInput name={name} required maxLength={LIMITS.path} />
    </Stack>
  );
}
