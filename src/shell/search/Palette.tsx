import { Box, Typography } from '@mui/material';
import { useEffect, useEffectEvent, useId, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { ErrorState } from '../../ui/states';
import { useAskedSwitch } from '../stores/useAskedSwitch';
import type { Hit } from './hits';
import { HitList } from './HitList';
import { SearchField, type SearchFieldProps } from './SearchField';
import { useCommands } from './useCommands';
import { SHORTEST_SEARCH, useSearch } from './useSearch';

const RULED = { borderTop: 1, borderColor: 'divider' };

export function Palette(props: SearchFieldProps): ReactNode {
  const { typed, onClose } = props;
  const translate = useTranslate();
  const navigate = useNavigate();
  const listId = useId();
  const stores = useAskedSwitch(onClose);
  const commands = useCommands({ switchStore: stores.choose, onDone: onClose });
  const { hits, isTooShort, isSearching, error, retry } = useSearch(typed, commands);
  const active = ((typed.steps % hits.length) + hits.length) % hits.length;

  function open(hit: Hit | undefined): void {
    if (!hit) return;
    if ('run' in hit) return hit.run();
    onClose();
    void navigate(hit.path, { state: { reveal: hit.reveal } });
  }

  // A scanner's Enter comes before the answer. It opens a record only if no other could be meant.
  const isDecided = typed.isEntered && (hits.length === 1 || hits[0]?.isCommand);
  const openFirst = useEffectEvent(() => open(hits[0]));
  useEffect(() => void (isDecided && openFirst()), [isDecided]);

  const aria = { 'aria-controls': listId, 'aria-activedescendant': `${listId}-${active}` };
  const emptyText = isTooShort ? 'search.hint' : isSearching ? 'messages.loading' : 'search.nothing';
  return (
    <>
      <SearchField
        {...props}
        isBusy={isSearching}
        hits={hits.length > 0 ? { aria, onEnter: () => open(hits[active]) } : undefined}
      />
      {hits.length > 0 && <HitList id={listId} hits={hits} active={active} onOpen={open} />}
      <Box sx={RULED}>
        {error ? (
          <ErrorState error={error} onRetry={retry} />
        ) : hits.length === 0 ? (
          <Typography role="status" color="textSecondary" align="center" sx={{ p: 4 }}>
            {translate(emptyText, { length: SHORTEST_SEARCH })}
          </Typography>
        ) : (
          <Typography
            variant="caption"
            color="textSecondary"
            sx={{ display: { xs: 'none', sm: 'block' }, px: 2.25, py: 1 }}
          >
            {translate('search.keys')}
          </Typography>
        )}
      </Box>
      {stores.question}
    </>
  );
}
