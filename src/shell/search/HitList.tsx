import { Box, ListItemButton, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { StatusChip } from '../../ui/StatusChip';
import type { Hit } from './hits';

interface HitListProps {
  id: string;
  hits: Hit[];
  /** The index of the hit that Enter opens. */
  active: number;
  onOpen: (hit: Hit) => void;
}

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function HitRow({ icon: Icon, title, details, status, amount }: Hit): ReactNode {
  const translate = useTranslate();
  return (
    <>
      {Icon && <Icon />}
      <Box sx={{ display: { sm: 'flex' }, alignItems: 'baseline', gap: 1.25, flex: 1, minWidth: 0 }}>
        <Typography noWrap sx={{ flexShrink: 0, maxWidth: '100%', fontWeight: 500 }}>
          {title}
        </Typography>
        <Typography noWrap variant="body2" color="textSecondary">
          {details.join(' · ')}
        </Typography>
      </Box>
      {status && status !== 'approved' && (
        <StatusChip
          label={translate(`fields.${status}`)}
          tone={status === 'draft' ? 'warning' : 'secondary'}
        />
      )}
      {amount && (
        <Typography variant="body2" sx={{ fontVariantNumeric: 'tabular-nums' }}>
          {amount}
        </Typography>
      )}
    </>
  );
}

export function HitList({ id, hits, active, onOpen }: HitListProps): ReactNode {
  const translate = useTranslate();
  return (
    <Box
      id={id}
      role="listbox"
      aria-label={translate('search.name')}
      sx={{ px: 1, pb: 1, overflowY: 'auto', borderTop: 1, borderColor: 'divider' }}
    >
      {hits.map((hit, index) => (
        <Fragment key={index}>
          {hit.group !== hits[index - 1]?.group && (
            <Typography
              aria-hidden
              color="textSecondary"
              sx={{ px: 1.25, pt: 1.5, pb: 0.5, fontSize: '0.75rem', fontWeight: 600 }}
            >
              {translate(hit.group)}
            </Typography>
          )}
          <ListItemButton
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            ref={index === active ? keepInView : undefined}
            selected={index === active}
            aria-selected={index === active}
            onClick={() => onOpen(hit)}
            sx={{
              gap: 1.25,
              minHeight: { xs: 44, sm: 36 },
              px: 1.25,
              py: 0.5,
              borderRadius: 1,
              scrollMarginBlock: '40px 8px',
              '& > svg': { fontSize: 18, color: 'text.secondary' },
            }}
          >
            <HitRow {...hit} />
          </ListItemButton>
        </Fragment>
      ))}
    </Box>
  );
}
