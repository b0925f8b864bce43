import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { PageHeader } from '../../ui/PageHeader';
import { FirstSteps } from './FirstSteps';

export function Dashboard(): ReactNode {
  const translate = useTranslate();
  return (
    <>
      <PageHeader title={translate('dashboard.title')} />
      <FirstSteps />
    </>
  );
}
