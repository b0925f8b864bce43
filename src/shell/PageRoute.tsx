import { Suspense, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useAccess } from '../providers/access';
import type { Page } from '../schema/pages';
import { LoadingState } from '../ui/states';
import { NoPermissionPage } from './errorPages';
import { firstPathOf, hasPermission, isInRouteSet, menuOf } from './menu';
import { pages } from './registry';

export function PublicRoute({ page }: { page: Page }): ReactNode {
  return (
    <Suspense fallback={<LoadingState />}>
      <page.component />
    </Suspense>
  );
}

export function PageRoute({ page }: { page: Page }): ReactNode {
  const access = useAccess();
  const isPermitted = hasPermission(page, access);
  if (!isInRouteSet(page, access) || (page.gated && !isPermitted))
    return <Navigate to="/error/404" replace />;
  return isPermitted ? <PublicRoute page={page} /> : <NoPermissionPage />;
}

/** A user starts at the first entry of their own menu. */
export function Home(): ReactNode {
  return <Navigate to={firstPathOf(menuOf(pages, useAccess())) ?? '/error/404'} replace />;
}
