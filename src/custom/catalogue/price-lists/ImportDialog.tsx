import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatQuantity } from '../../../../domain/quantity';
import { dataProvider } from '../../../providers/dataProvider';
import { TrialImportDialog } from '../../../editor/sheets/TrialImportDialog';
import type { PriceList } from './cells';

const COUNTS = {
  created: 'import.figures.created',
  updated: 'import.figures.updated',
  unchanged: 'price_grid.import.unchanged',
  blank: 'price_grid.unlisted',
} as const;

export function ImportDialog({ list, onClose }: { list: PriceList; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  return (
    <TrialImportDialog
      title={`${translate('import.name')} · ${list.name}`}
      terms={{ store_id: list.store_id }}
      send={(body) => dataProvider.act('/price-lists/{id}/import', { path: { id: list.id }, body })}
      statsOf={(result) =>
        Object.entries(COUNTS).map(([name, label]) => ({
          label: translate(label),
          value: formatQuantity(result[name as keyof typeof COUNTS]),
        }))
      }
      remark={translate(list.prices_include_vat ? 'price_grid.with_vat' : 'price_grid.without_vat')}
      onClose={onClose}
    >
      <Typography color="textSecondary">{translate('price_grid.import.hint')}</Typography>
    </TrialImportDialog>
  );
}
