import SaveOutlined from '@mui/icons-material/SaveOutlined';
import { Alert, Button, Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { isOverdue } from '../../../../domain/backups';
import { dayOf, formatInstant, today } from '../../../../domain/dates';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction, useApiQuery } from '../../../providers/useApi';
import { PageHeader } from '../../../ui/PageHeader';
import { Section } from '../../../ui/Section';
import { EmptyState, Loaded } from '../../../ui/states';
import { usePageStore } from '../../../ui/shownStore';
import { BackupTable } from './BackupTable';
import { SecondCopy } from './SecondCopy';

function LastRestore({ last_restore }: Schemas['BackupFolder']): ReactNode {
  const translate = useTranslate();
  if (!last_restore) return null;
  const { restored_at, lost_from, lost_until } = last_restore;
  const until = lost_until ?? restored_at;
  return (
    <Alert severity="info" sx={{ mb: 2 }}>
      {translate('backups.restored', { time: formatInstant(restored_at) })}{' '}
      {until > lost_from &&
        translate('backups.lost', { from: formatInstant(lost_from), until: formatInstant(until) })}
    </Alert>
  );
}

function Folder(folder: Schemas['BackupFolder']): ReactNode {
  const { backups, is_daily, keep, keep_weeks, keep_months, first_failure, second } = folder;
  const translate = useTranslate();
  // A wrong clock may have dated one ahead.
  const newest = backups.find(({ created_at }) => dayOf(created_at) <= today());
  return (
    <Stack spacing={2}>
      {first_failure && (
        <Alert severity="error">{translate('backups.first_failure', { reason: first_failure })}</Alert>
      )}
      {newest && isOverdue(newest.created_at) && (
        <Alert severity="warning">
          {translate('backups.overdue', { time: formatInstant(newest.created_at) })}
        </Alert>
      )}
      <SecondCopy second={second} />
      <Card>
        {backups.length > 0 ? (
          <BackupTable backups={backups} />
        ) : (
          <EmptyState title={translate('backups.empty')} icon={<SaveOutlined />} />
        )}
      </Card>
      <Section title={translate('backups.about')}>
        <Stack spacing={1} sx={{ color: 'text.secondary' }}>
          <Typography>
            {translate(is_daily ? 'backups.schedule' : 'backups.no_schedule', { keep })}{' '}
            {translate('backups.periods', { weeks: keep_weeks, months: keep_months })}
          </Typography>
          <Typography>{translate('backups.keep_elsewhere')}</Typography>
          <Typography>{translate('backups.restoring')}</Typography>
        </Stack>
      </Section>
    </Stack>
  );
}

export function BackupsPage(): ReactNode {
  usePageStore('all');
  const translate = useTranslate();
  const query = useApiQuery('/backups');
  const take = useAction(() => dataProvider.act('/backups'));
  return (
    <Stack sx={{ maxWidth: 920, mx: 'auto' }}>
      <PageHeader title={translate('backups.name')}>
        {query.data?.data.is_available && (
          <Button
            variant="contained"
            startIcon={<SaveOutlined />}
            loading={take.isPending}
            loadingPosition="start"
            onClick={() => take.mutate()}
          >
            {translate('backups.take')}
          </Button>
        )}
      </PageHeader>
      {query.data && <LastRestore {...query.data.data} />}
      <Loaded query={query}>
        {({ data }) =>
          data.is_available ? (
            <Folder {...data} />
          ) : (
            <Alert severity="info">{translate('backups.postgres')}</Alert>
          )
        }
      </Loaded>
    </Stack>
  );
}
