import KeyboardArrowUp from '@mui/icons-material/KeyboardArrowUp';
import { Box, Fab, Fade, useScrollTrigger } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';

/** Opens each new page at its top, and offers the way back there once it is scrolled. */
export function ScrollToTop(): ReactNode {
  const translate = useTranslate();
  const isScrolled = useScrollTrigger({ disableHysteresis: true, threshold: 400 });
  const { pathname } = useLocation();
  const navigation = useNavigationType();
  const shown = useRef(pathname);

  useEffect(() => {
    // On Back and Forward the browser restores the position itself.
    if (pathname !== shown.current && navigation !== NavigationType.Pop) window.scrollTo(0, 0);
    shown.current = pathname;
  }, [pathname, navigation]);

  return (
    <>
      {/* Room for a page's last row to scroll clear of the button. */}
      {isScrolled && <Box sx={{ height: 48 }} />}
      <Fade in={isScrolled}>
        <Fab
          size="small"
          color="primary"
          aria-label={translate('shell.to_top')}
          onClick={() => window.scrollTo({ top: 0, behavior: 'smooth' })}
          // Clear of the bars that lists and editors keep at the bottom edge.
          sx={{ position: 'fixed', right: 12, bottom: 96, boxShadow: 2 }}
        >
          <KeyboardArrowUp />
        </Fab>
      </Fade>
    </>
  );
}
