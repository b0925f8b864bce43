import { Box, ListItemButton, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useAccess } from '../../providers/access';
import type { GroupedHit } from './useSearch';

interface HitListProps {
  id: string;
  hits: GroupedHit[];
  /** The index of the hit that Enter opens. */
  active: number;
  onOpen: (hit: GroupedHit) => void;
}

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function HitList({ id, hits, active, onOpen }: HitListProps): ReactNode {
  const translate = useTranslate();
  const { stores } = useAccess().user;

  function detailsOf({ details, storeId }: GroupedHit): string {
    const store = stores.length > 1 && stores.find((each) => each.id === storeId)?.name;
    return [...details, store].filter(Boolean).join(' · ');
  }

  return (
    <Box
      id={id}
      role="listbox"
      aria-label={translate('search.name')}
      sx={{ px: 1, pb: 1, overflowY: 'auto' }}
    >
      {hits.map((hit, index) => (
        <Fragment key={hit.path}>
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
              flexWrap: 'wrap',
              alignItems: 'baseline',
              columnGap: 1.5,
              px: 1.25,
              borderRadius: 1,
              scrollMarginTop: 40,
            }}
          >
            <Typography noWrap sx={{ fontWeight: 500 }}>
              {hit.title}
            </Typography>
            <Typography noWrap variant="body2" color="textSecondary">
              {detailsOf(hit)}
            </Typography>
          </ListItemButton>
        </Fragment>
      ))}
    </Box>
  );
}
