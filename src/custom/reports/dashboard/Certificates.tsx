import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatDay, type Day } from '../../../../domain/dates';
import { useAccess } from '../../../providers/access';
import { StatusChip, type Tone } from '../../../ui/StatusChip';
import type { Certificate } from './certificateStates';
import { DashboardCard } from './DashboardCard';

const TONES: Record<Certificate['state'], Tone> = {
  unset: 'secondary',
  valid: 'success',
  expiring: 'warning',
  last_day: 'warning',
  expired: 'error',
};

export function Certificates({
  store,
  certificates,
}: {
  store: { name: string };
  certificates: Certificate[];
}): ReactNode {
  const translate = useTranslate();
  const { isMultiStore } = useAccess();
  if (certificates.length === 0) return null;
  const dated = (label: string, day: Day | null): string | null =>
    day && `${translate(`certificates.${label}`)} ${formatDay(day)}`;
  return (
    <DashboardCard title={translate('certificates.title')}>
      {isMultiStore && (
        <Typography variant="caption" color="textSecondary">
          {store.name}
        </Typography>
      )}
      {certificates.map(({ name, registeredOn, expiresOn, daysLeft, state }) => (
        <Box
          key={name}
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            justifyContent: 'space-between',
            py: 0.75,
          }}
        >
          <Typography variant="body2">{translate(`certificates.${name}`)}</Typography>
          <StatusChip
            label={translate(`certificates.${state}`, { smart_count: daysLeft ?? 0 })}
            tone={TONES[state]}
          />
          <Typography variant="caption" color="textSecondary" sx={{ width: '100%' }}>
            {[dated('registered', registeredOn), dated('expires', expiresOn)].filter(Boolean).join(' · ')}
          </Typography>
        </Box>
      ))}
    </DashboardCard>
  );
}
