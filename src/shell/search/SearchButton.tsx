import Search from '@mui/icons-material/Search';
import { Box, Button } from '@mui/material';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useLocation } from 'react-router-dom';
import { IconAction } from '../../ui/IconAction';
import { useIsPhone } from '../../ui/useIsPhone';
import { SearchDialog } from './SearchDialog';

/** Takes the user to the setting that a search led to. The location changes only once its page is on screen. */
function useRevealed(): void {
  const location = useLocation();
  useEffect(() => {
    const { reveal: label } = (location.state ?? {}) as { reveal?: string };
    if (!label) return;
    const left = new AbortController();
    void import('./reveal').then(({ reveal }) => reveal(label, left.signal));
    return () => left.abort();
  }, [location]);
}

export function SearchButton(): ReactNode {
  const translate = useTranslate();
  const isPhone = useIsPhone();
  const [isOpen, setOpen] = useState(false);
  useRevealed();

  useEffect(() => {
    function openOnCtrlK(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || !/^k$/i.test(event.key)) return;
      event.preventDefault();
      setOpen(true);
    }
    window.addEventListener('keydown', openOnCtrlK);
    return () => window.removeEventListener('keydown', openOnCtrlK);
  }, []);

  const label = translate('search.name');
  const opener = { 'aria-keyshortcuts': 'Control+K', onClick: () => setOpen(true) };
  return (
    <>
      {isPhone ? (
        <IconAction label={label} {...opener}>
          <Search />
        </IconAction>
      ) : (
        <Button
          variant="outlined"
          color="secondary"
          size="small"
          startIcon={<Search />}
          sx={{ fontWeight: 400 }}
          {...opener}
        >
          {label}
          <Box
            component="kbd"
            aria-hidden
            sx={{
              ml: 2,
              px: 0.75,
              borderRadius: 0.5,
              bgcolor: 'action.hover',
              font: 'inherit',
              fontSize: '0.6875rem',
            }}
          >
            Ctrl K
          </Box>
        </Button>
      )}
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}
