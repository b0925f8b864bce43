import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useListParamsInUrl } from '../../../schema/list/listParams';
import { PickerBox } from '../../../ui/inputs/PickerBox';
import { useListedStore, usePageStore } from '../../../ui/shownStore';

/** Whose products, and in which store. */
export interface Seller {
  store_id: number;
  sales_id: number | null;
}

export type ChosenSeller = Seller & { sales_id: number };

/** The address holds the choice, so that it lasts from one of the two pages to the other. */
export function useSeller(): Seller {
  const [params] = useListParamsInUrl();
  return { store_id: useListedStore(), sales_id: Number(params.get('sales_id')) || null };
}

export function queryOf({ store_id, sales_id }: Seller): URLSearchParams {
  return new URLSearchParams({ store_id: String(store_id), ...(sales_id && { sales_id: String(sales_id) }) });
}

export function SellerPicker(): ReactNode {
  const translate = useTranslate();
  const [, setParams] = useListParamsInUrl();
  const { store_id, sales_id } = useSeller();
  usePageStore(store_id);
  const sx = {
    flex: '1 1 220px',
    maxWidth: { sm: 320 },
    '& .MuiInputBase-root': { bgcolor: 'background.paper' },
  };
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.5, mb: 2 }}>
      <PickerBox
        source="/common/get-sales-options"
        query={{ store_id }}
        label={translate('fields.sales_id')}
        required
        value={sales_id}
        onChange={(id) => setParams(queryOf({ store_id, sales_id: id }))}
        sx={sx}
      />
    </Box>
  );
}
