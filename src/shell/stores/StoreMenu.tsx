import Check from '@mui/icons-material/Check';
import Search from '@mui/icons-material/Search';
import { Box, ListItemText, MenuItem, MenuList, Typography } from '@mui/material';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useLocation } from 'react-router-dom';
import { matchesSearch } from '../../../domain/text';
import { useAccess } from '../../providers/access';
import { useHeldPageStore } from '../../providers/storeChoice';
import { TextBox } from '../../ui/inputs/TextBox';
import { useShownStoreId } from '../../ui/shownStore';

const MOST_WITHOUT_SEARCH = 8;
const MOST_LISTED = 30;

/** The user's stores, with a search where they are many. `onChoose` gets undefined for all of them. */
export function StoreMenu({ onChoose }: { onChoose: (id: number | undefined) => void }): ReactNode {
  const translate = useTranslate();
  const { stores } = useAccess().user;
  const shownId = useShownStoreId();
  const page = useHeldPageStore();
  const { pathname } = useLocation();
  const list = useRef<HTMLUListElement>(null);
  const [typed, setTyped] = useState('');
  const hasSearch = stores.length > MOST_WITHOUT_SEARCH;
  const matches = stores.filter(({ name }) => matchesSearch(name, typed));
  // Among many, the present one comes first, or it might not be listed at all.
  if (hasSearch) matches.sort((a, b) => Number(b.id === shownId) - Number(a.id === shownId));
  const staysOnOne = page !== undefined && (page.leaveTo ?? pathname) === pathname;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    if (event.key === 'ArrowDown') list.current?.querySelector('li')?.focus();
    else if (matches[0]) onChoose(matches[0].id);
  }

  const item = (id: number | undefined, name: string): ReactNode => {
    const isShown = (id ?? 'all') === shownId;
    return (
      <MenuItem
        key={id ?? 'all'}
        role="menuitemradio"
        aria-checked={isShown}
        selected={isShown}
        divider={id === undefined}
        onClick={() => onChoose(id)}
        sx={{ gap: 1.5, whiteSpace: 'normal', overflowWrap: 'anywhere' }}
      >
        <ListItemText primary={name} />
        {isShown && <Check fontSize="small" color="primary" />}
      </MenuItem>
    );
  };
  const note = (text: string): ReactNode => (
    <Typography variant="body2" color="textSecondary" role="status" sx={{ px: 2, py: 1.25 }}>
      {text}
    </Typography>
  );

  return (
    <>
      {hasSearch && (
        <Box sx={{ p: 1.5, pb: 0.5 }}>
          <TextBox
            autoFocus
            type="search"
            ariaLabel={translate('shell.stores.find')}
            placeholder={translate('shell.stores.find')}
            start={<Search fontSize="small" />}
            value={typed}
            onChange={setTyped}
            onKeyDown={onKeyDown}
          />
        </Box>
      )}
      {matches.length > 0 && (
        <MenuList ref={list} autoFocusItem={!hasSearch} aria-label={translate('shell.stores.switch')}>
          {typed === '' && !staysOnOne && item(undefined, translate('fields.all_stores'))}
          {matches.slice(0, MOST_LISTED).map(({ id, name }) => item(id, name))}
        </MenuList>
      )}
      {matches.length === 0 && note(translate('messages.no_data'))}
      {matches.length > MOST_LISTED &&
        note(translate('shell.stores.more', { total: matches.length - MOST_LISTED }))}
      {staysOnOne && note(translate('shell.stores.one_at_a_time'))}
    </>
  );
}
