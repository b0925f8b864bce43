import ErrorOutlineOutlined from '@mui/icons-material/ErrorOutlineOutlined';
import InboxOutlined from '@mui/icons-material/InboxOutlined';
import { Box, Button, CircularProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { errorMessage } from '../providers/apiError';

interface EmptyStateProps {
  title: string;
  /** The title is the page's heading. */
  isPage?: boolean;
  hint?: string;
  icon?: ReactNode;
  /** What the user can do about it. */
  children?: ReactNode;
}

export function EmptyState({
  title,
  isPage,
  hint,
  icon = <InboxOutlined />,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <Stack spacing={1} sx={{ alignItems: 'center', textAlign: 'center', px: 2, py: isPage ? '18vh' : 6 }}>
      <Box
        sx={{
          display: 'flex',
          p: 1.5,
          borderRadius: '50%',
          bgcolor: 'action.hover',
          color: 'text.secondary',
        }}
      >
        {icon}
      </Box>
      <Typography variant={isPage ? 'h1' : 'body1'} sx={{ fontWeight: 600, whiteSpace: 'pre-line' }}>
        {title}
      </Typography>
      {hint && (
        <Typography color="textSecondary" sx={{ maxWidth: 420, textWrap: 'balance' }}>
          {hint}
        </Typography>
      )}
      {children && <Box sx={{ pt: 1 }}>{children}</Box>}
    </Stack>
  );
}

export function LoadingState(): ReactNode {
  const translate = useTranslate();
  return (
    <Box sx={{ display: 'flex', justifyContent: 'center', py: 9 }}>
      <CircularProgress size={28} aria-label={translate('messages.loading')} />
    </Box>
  );
}

export function ErrorState({ error, onRetry }: { error: unknown; onRetry: () => unknown }): ReactNode {
  const translate = useTranslate();
  return (
    <div role="alert">
      <EmptyState title={errorMessage(error)} icon={<ErrorOutlineOutlined color="error" />}>
        <Button variant="outlined" onClick={() => onRetry()}>
          {translate('actions.retry')}
        </Button>
      </EmptyState>
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A query's data, or else its loading or error state. A failed reload keeps what is on screen. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <LoadingState />;
}
