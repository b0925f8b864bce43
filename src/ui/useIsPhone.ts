import useMediaQuery from '@mui/material/useMediaQuery';

/** At this width lists become cards and dialogs fill the screen. */
export function useIsPhone(): boolean {
  return useMediaQuery((theme) => theme.breakpoints.down('sm'), { noSsr: true });
}
