import { Box, Chip, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatInstant } from '../../../../domain/dates';
import { formatQuantity } from '../../../../domain/quantity';
import { useApiQuery } from '../../../providers/useApi';
import { Pager } from '../../../ui/Pager';
import { Section } from '../../../ui/Section';
import type { Subject } from './subjects';
import { UndoButton } from './UndoButton';

const PER_PAGE = 5;

export function PastImports({ subject, storeId }: { subject: Subject; storeId: number }): ReactNode {
  const translate = useTranslate();
  const [page, setPage] = useState(1);
  const { data: reply } = useApiQuery(`${subject.api}/history`, {
    query: { store_id: storeId, page, per_page: PER_PAGE },
    keepPrevious: true,
  });
  if (!reply?.meta.total) return null;
  return (
    <Section title={translate('import.history.title')}>
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {reply.data.map(({ id, file_name, created, updated, account_name, created_at, undone_at }) => (
          <Box
            component="li"
            key={id}
            sx={{
              display: 'flex',
              alignItems: 'center',
              gap: 1,
              py: 1,
              borderTop: 1,
              borderColor: 'divider',
            }}
          >
            <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              <Typography sx={{ fontWeight: 600 }}>{file_name}</Typography>
              <Typography variant="body2">
                {translate('import.history.counts', {
                  created: formatQuantity(created),
                  updated: formatQuantity(updated),
                })}
              </Typography>
              <Typography variant="body2" color="textSecondary">
                {formatInstant(created_at)} · {account_name}
              </Typography>
            </Box>
            {undone_at ? (
              <Chip size="small" label={translate('import.history.undone')} />
            ) : (
              <UndoButton {...{ subject, id, created }} />
            )}
          </Box>
        ))}
      </Box>
      {reply.meta.last_page > 1 && (
        <Pager size="small" count={reply.meta.last_page} page={page} onChange={setPage} />
      )}
    </Section>
  );
}
