import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { today } from '../../domain/dates';

export function Footer(): ReactNode {
  const translate = useTranslate();
  return (
    <Typography
      component="footer"
      variant="caption"
      color="textSecondary"
      sx={{ px: { xs: 1.5, sm: 3 }, pb: 1.5 }}
    >
      {translate('shell.footer', { year: today().slice(0, 4) })}
    </Typography>
  );
}
