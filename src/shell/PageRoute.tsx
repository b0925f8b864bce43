import { Suspense, type ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { passes, useAccess } from '../providers/access';
import type { Page } from '../schema/pages';
import { LoadingState } from '../ui/states';
import { FeatureOffPage, NoPermissionPage } from './errorPages';
import { firstPathOf, menuOf } from './menu';
import { pages } from './registry';
import { hasPermission, isInRouteSet } from './routeAccess';

/** A page that was asked for before signing in may be another user's, so that leads home instead. */
export function ToNotFound(): ReactNode {
  const state = useLocation().state as { afterSignIn?: boolean } | null;
  return <Navigate to={state?.afterSignIn ? '/' : '/error/404'} replace />;
}

export function PublicRoute({ page }: { page: Page }): ReactNode {
  return (
    <Suspense fallback={<LoadingState />}>
      <page.component />
    </Suspense>
  );
}

export function PageRoute({ page }: { page: Page }): ReactNode {
  const access = useAccess();
  const { id } = useParams();
  const isPermitted = hasPermission(page, access);
  if (!isInRouteSet(page, access) || (page.gated && !isPermitted)) return <ToNotFound />;
  if (!isPermitted) return <NoPermissionPage />;
  // Ledgers and other documents still lead to the records of a feature that is off.
  return id || passes(page, access) ? <PublicRoute page={page} /> : <FeatureOffPage />;
}

/** A user starts at the first entry of their own menu. */
export function Home(): ReactNode {
  return <Navigate to={firstPathOf(menuOf(pages, useAccess())) ?? '/error/404'} replace />;
}
