import ArrowBack from '@mui/icons-material/ArrowBack';
import { Box, IconButton, Typography } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';

export function useDocumentTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Sokho`;
  }, [title]);
}

interface PageHeaderProps {
  title: string;
  /** Beside the title, such as a status chip. */
  badge?: ReactNode;
  /** Where the back arrow leads. */
  back?: string;
  /** The main action. It stays at the end of the title's row on any screen. */
  action?: ReactNode;
  /** The other actions, which get a row of their own on a phone. */
  children?: ReactNode;
}

export function PageHeader({ title, badge, back, action, children }: PageHeaderProps): ReactNode {
  const translate = useTranslate();
  useDocumentTitle(title);
  return (
    <Box
      sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '12px 8px', mb: 2, minHeight: 40 }}
    >
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1,
          flex: `999 1 ${badge ? 260 : 140}px`,
          // The actions wrap before a word of the title breaks.
          maxWidth: '100%',
        }}
      >
        {back && (
          <IconButton component={Link} to={back} aria-label={translate('actions.back')} edge="start">
            <ArrowBack fontSize="small" />
          </IconButton>
        )}
        <Typography
          variant="h1"
          sx={{ minWidth: 0, overflowWrap: 'break-word', fontSize: { xs: '1.1875rem', sm: '1.375rem' } }}
        >
          {title}
        </Typography>
        {badge}
      </Box>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 1,
          flex: { xs: action ? '1 1 100%' : '1 1 auto', sm: '0 1 auto' },
          order: { xs: 1, sm: 0 },
          '& > .MuiButton-root': { flexGrow: 1 },
          '&:empty': { display: 'none' },
        }}
      >
        {children}
      </Box>
      {action}
    </Box>
  );
}
