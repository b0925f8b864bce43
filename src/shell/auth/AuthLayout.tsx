import { Box, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useDocumentTitle } from '../../ui/PageHeader';
import { Brand } from '../Brand';
import { DisplaySwitches } from '../DisplaySwitches';

interface AuthLayoutProps {
  title: string;
  intro: string;
  width?: number;
  children: ReactNode;
}

/** The frame of the pages before sign-in. */
export function AuthLayout({ title, intro, width = 400, children }: AuthLayoutProps): ReactNode {
  useDocumentTitle(title);
  return (
    <Box
      component="main"
      sx={{
        display: 'grid',
        alignContent: 'center',
        gap: 2,
        minHeight: '92dvh',
        maxWidth: width + 32,
        mx: 'auto',
        p: 2,
      }}
    >
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          px: 0.5,
          '& > :first-of-type:not(button)': { flexGrow: 1 },
        }}
      >
        <Brand />
        <DisplaySwitches />
      </Box>
      <Card sx={{ p: { xs: 2.5, sm: 4 } }}>
        <Typography variant="h1">{title}</Typography>
        <Typography color="textSecondary" sx={{ mt: 0.5, mb: 3 }}>
          {intro}
        </Typography>
        {children}
      </Card>
    </Box>
  );
}
