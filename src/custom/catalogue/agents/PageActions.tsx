import SellOutlined from '@mui/icons-material/SellOutlined';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { useAccess } from '../../../providers/access';
import type { Filters } from '../../../schema/types';
import { Slot } from '../../Slot';
import { listPath } from '../../../editor/links/listPath';
import { HandOverButton } from './HandOverButton';

export function PageActions({ filters }: { filters: Filters }): ReactNode {
  const translate = useTranslate();
  const { can, has, isSalesStaff } = useAccess();
  const { store_id, sales_id } = filters;
  return (
    <>
      {has('sales_staff') && can('product-update') && !isSalesStaff && (
        <Button
          component={Link}
          to={listPath('/sales-products', { store_id, sales_id })}
          variant="outlined"
          startIcon={<SellOutlined />}
        >
          {translate('resources.assignments.create')}
        </Button>
      )}
      <Slot name="importButton" subject="agents" />
      <HandOverButton filters={filters} />
    </>
  );
}
