import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { recordPath } from '../../../records';
import type { Page } from '../../../schema/pages';

function ToBoughtProducts(): ReactNode {
  return <Navigate to={recordPath('agency_id', Number(useParams().id), 'products')} replace />;
}

export const pages: Page[] = [
  { path: '/agents/detail/:id/product', component: ToBoughtProducts, permission: 'customer-list' },
];
