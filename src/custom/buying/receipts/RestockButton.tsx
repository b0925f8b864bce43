import PlaylistAdd from '@mui/icons-material/PlaylistAdd';
import { Button } from '@mui/material';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useSearchParams } from 'react-router-dom';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import type { Lines } from '../../../editor/lines/useLines';
import {
  preselectedUnit,
  productsById,
  type ProductSearch,
  type ProductSource,
} from '../../../editor/products/source';
import { useAddProducts } from '../../../editor/products/useAddProducts';
import type { Goods } from '../../warehouse/stock/goods';
import type { ReceiptLine } from './supplierTerms';

interface RestockButtonProps {
  lines: Lines<ReceiptLine>;
  source: ProductSource<ReceiptLine, Goods>;
}

type Suggested = Goods & Pick<Schemas['PurchaseSuggestion'], 'purchase_quantity'>;

/** Adds what is suggested: at once with `?below_minimum=1`, and of a chosen supplier only its own goods. */
export function RestockButton({ lines, source }: RestockButtonProps): ReactNode {
  const translate = useTranslate();
  const isAsked = useSearchParams()[0].has('below_minimum');
  const [store_id, supplierId] = useWatch({ name: ['store_id', 'supplier_id'] }) as [number, number | null];

  async function find({
    page,
    per_page,
  }: ProductSearch): Promise<{ data: Suggested[]; meta: { total: number } }> {
    const ofSupplier = supplierId === null ? {} : ({ supplier_id: supplierId, placed_products: 1 } as const);
    const { data, meta } = await dataProvider.read('/purchase-orders/suggestions', {
      query: { store_id, ...ofSupplier, page, per_page, sort_by: 'name' },
    });
    const products = await productsById(
      source,
      data.map(({ id }) => id),
    );
    const suggested = data.flatMap(({ id, purchase_quantity }) => {
      const goods = products.get(id);
      return goods ? { ...goods, purchase_quantity } : [];
    });
    return { data: suggested, meta };
  }

  const { mutate, isPending } = useAddProducts(lines, find, (goods) => ({
    ...source.lineOf(goods, preselectedUnit(source, goods)),
    quantity: goods.purchase_quantity,
  }));
  const restock = (): void => mutate({});

  const start = useEffectEvent(restock);
  useEffect(() => {
    if (isAsked) start();
  }, [isAsked]);

  return (
    <Button size="small" startIcon={<PlaylistAdd />} loading={isPending} onClick={restock}>
      {translate(`resources.receipts.${source.hasParty ? 'restock_from_supplier' : 'restock'}`)}
    </Button>
  );
}
