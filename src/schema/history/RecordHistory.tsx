import { Box, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { AuditedEntity } from '../../../domain/audit';
import { formatInstant } from '../../../domain/dates';
import { useApiQuery } from '../../providers/useApi';
import { Pager } from '../../ui/Pager';
import { EmptyState, Loaded } from '../../ui/states';
import { StatusChip } from '../../ui/StatusChip';
import { ChangeList } from './ChangeList';
import { ACTION_TONES, authorOf, type AuditEntry } from './entries';

export interface RecordHistoryProps {
  entity: AuditedEntity;
  id: number;
}

/** Who did what, and when, with the values that it changed. */
export function HistoryEntry({ entry }: { entry: AuditEntry }): ReactNode {
  const translate = useTranslate();
  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', gap: '2px 8px', mb: 1 }}>
        <StatusChip label={translate(`fields.${entry.action}`)} tone={ACTION_TONES[entry.action]} />
        <Typography sx={{ fontWeight: 600 }}>{authorOf(entry, translate)}</Typography>
        <Typography component="time" dateTime={entry.created_at} variant="body2" color="textSecondary">
          {formatInstant(entry.created_at)}
        </Typography>
      </Box>
      <ChangeList details={entry.details} />
    </>
  );
}

/** One record's audit trail, newest first. The server refuses it to sales staff. */
export function RecordHistory({ entity, id }: RecordHistoryProps): ReactNode {
  const translate = useTranslate();
  const [page, setPage] = useState(1);
  const query = useApiQuery('/audit-trail/record', {
    query: { entity, entity_id: id, page },
    keepPrevious: true,
  });
  return (
    <Loaded query={query}>
      {({ data, meta }) => (
        <>
          {data.length === 0 && <EmptyState title={translate('history.empty')} />}
          <Box component="ol" aria-label={translate('history.name')} sx={{ m: 0, p: 0, listStyle: 'none' }}>
            {data.map((entry) => (
              <Box
                component="li"
                key={entry.id}
                sx={{ '& + &': { mt: 1.5, pt: 1.5, borderTop: 1, borderColor: 'divider' } }}
              >
                <HistoryEntry entry={entry} />
              </Box>
            ))}
          </Box>
          {meta.last_page > 1 && (
            <Pager
              page={page}
              count={meta.last_page}
              onChange={setPage}
              size="small"

              sx={{ mt: 2 }}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
