import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { isOverdue } from '../../../../domain/backups';
import { formatInstant } from '../../../../domain/dates';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { ConfirmButton } from '../../../ui/ConfirmButton';
import { DialogButton } from '../../../ui/DialogButton';
import { Section } from '../../../ui/Section';
import { SecondCopyDialog } from './SecondCopyDialog';

function Standing({ folder, copied_at, failure, is_same_disk }: Schemas['SecondCopy']): ReactNode {
  const translate = useTranslate();
  return (
    <>
      <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{folder}</Typography>
      {failure && (
        <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
          {translate(`backups.failures.${failure.kind}`, { reason: failure.reason })}
        </Alert>
      )}
      {copied_at && (
        <Alert severity={failure || isOverdue(copied_at) ? 'warning' : 'success'} role="status">
          {translate('backups.copied', { time: formatInstant(copied_at) })} {translate('backups.checked')}
        </Alert>
      )}
      {is_same_disk && (
        <Alert severity="warning" role="note">
          {translate('backups.same_disk')}
        </Alert>
      )}
    </>
  );
}

export function SecondCopy({ second }: Pick<Schemas['BackupFolder'], 'second'>): ReactNode {
  const translate = useTranslate();
  function opener(key: string, changes?: 'folder' | 'passphrase'): ReactNode {
    const title = translate(key);
    return (
      <DialogButton label={title} variant={changes ? 'outlined' : 'contained'}>
        {(onClose) => <SecondCopyDialog {...{ title, changes, onClose }} folder={second?.folder} />}
      </DialogButton>
    );
  }
  return (
    <Section title={translate('backups.second')}>
      <Stack spacing={1.5}>
        <Typography color="textSecondary">{translate('backups.second_hint')}</Typography>
        {second && <Standing {...second} />}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          {second ? (
            <>
              {opener('backups.change_folder', 'folder')}
              {opener('backups.change_passphrase', 'passphrase')}
              <ConfirmButton
                danger
                label={translate('backups.stop')}
                message={translate('backups.stop_question')}
                write={() => dataProvider.remove('/backups/second')}
              />
            </>
          ) : (
            opener('backups.choose')
          )}
        </Box>
      </Stack>
    </Section>
  );
}
