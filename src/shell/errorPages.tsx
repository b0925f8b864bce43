import ErrorOutlineOutlined from '@mui/icons-material/ErrorOutlineOutlined';
import LockOutlined from '@mui/icons-material/LockOutlined';
import SearchOff from '@mui/icons-material/SearchOff';
import ToggleOffOutlined from '@mui/icons-material/ToggleOffOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useDocumentTitle } from '../ui/PageHeader';
import { EmptyState } from '../ui/states';

function ErrorPage({ name, icon }: { name: string; icon: ReactNode }): ReactNode {
  const translate = useTranslate();
  const title = translate(`errors.${name}`);
  useDocumentTitle(title);
  return (
    <EmptyState isPage title={title} hint={translate(`errors.${name}_hint`)} icon={icon}>
      {/* A full load, which also recovers from a crash or from a new version on the server. */}
      <Button variant="outlined" href="/">
        {translate('errors.go_home')}
      </Button>
    </EmptyState>
  );
}

export function NotFoundPage(): ReactNode {
  return <ErrorPage name="not_found" icon={<SearchOff />} />;
}

export function NoPermissionPage(): ReactNode {
  return <ErrorPage name="no_permission" icon={<LockOutlined />} />;
}

export function FeatureOffPage(): ReactNode {
  return <ErrorPage name="feature_off" icon={<ToggleOffOutlined />} />;
}

export function ServerErrorPage(): ReactNode {
  return <ErrorPage name="system" icon={<ErrorOutlineOutlined color="error" />} />;
}
