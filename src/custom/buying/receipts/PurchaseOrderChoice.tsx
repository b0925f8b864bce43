import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { formatDay } from '../../../../domain/dates';
import { useFeature } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { useApiQuery, useToast } from '../../../providers/useApi';
import { SelectInput } from '../../../ui/form/inputs';
import { unitNamed } from '../../../editor/lines/line';
import type { Lines } from '../../../editor/lines/useLines';
import { productsById, type ProductSource } from '../../../editor/products/source';
import type { Goods } from '../../warehouse/stock/goods';
import type { Receipt, ReceiptValues } from './receiptTypes';
import type { ReceiptLine } from './supplierTerms';

interface PurchaseOrderChoiceProps {
  lines: Lines<ReceiptLine>;
  source: ProductSource<ReceiptLine, Goods>;
  receipt: Receipt | undefined;
}

async function remainingLines(
  id: number,
  source: PurchaseOrderChoiceProps['source'],
): Promise<ReceiptLine[]> {
  const { to_receive } = (await dataProvider.read('/purchase-orders/{id}', { path: { id } })).data;
  const products = await productsById(
    source,
    to_receive.map((item) => item.product_id),
  );
  return to_receive.flatMap(({ product_id, unit, quantity, price, vat }) => {
    const product = products.get(product_id);
    if (!product) return [];
    // What the order left open is offered as on any stock-in.
    return {
      ...source.lineOf(product, unitNamed(product, unit)),
      quantity,
      ...(price !== null && { unit_price: price, reference_price: price, offered_price: undefined }),
      ...(vat !== 0 && { vat, offered_vat: undefined }),
    };
  });
}

/** Offers the supplier's open purchase orders. A stock-in that has no lines yet starts from what remains of one. */
export function PurchaseOrderChoice({ lines, source, receipt }: PurchaseOrderChoiceProps): ReactNode {
  const translate = useTranslate();
  const toast = useToast();
  const { control, setValue } = useFormContext<ReceiptValues>();
  const [store_id, supplier_id, chosen] = useWatch({
    control,
    name: ['store_id', 'supplier_id', 'purchase_order_id'],
  });
  const { data: open, isFetching } = useApiQuery('/purchase-orders', {
    query: { store_id, supplier_id: supplier_id ?? undefined, is_open: 1, per_page: 100 },
    enabled: useFeature('purchase_orders', store_id) && supplier_id !== null,
  });

  const choices = (open?.data ?? []).map(({ id, code, date }) => ({
    value: id,
    label: date ? `${code} · ${formatDay(date)}` : code,
  }));
  const isOffered = (id: unknown): boolean => choices.some(({ value }) => value === id);
  // A saved draft keeps its order, even if that has been closed since.
  if (
    receipt?.purchase_order_id &&
    receipt.supplier_id === supplier_id &&
    !isOffered(receipt.purchase_order_id)
  )
    choices.push({ value: receipt.purchase_order_id, label: receipt.purchase_order_code ?? '' });

  const isOfOtherSupplier = open !== undefined && !isFetching && chosen != null && !isOffered(chosen);
  useEffect(() => {
    if (isOfOtherSupplier) setValue('purchase_order_id', null);
  }, [isOfOtherSupplier, setValue]);

  const fill = useEffectEvent((id: number) =>
    lines.enqueue(async () => {
      if (lines.latest().length > 0) return;
      await remainingLines(id, source).then((remaining) => lines.add(...remaining), toast.failure);
    }),
  );
  useEffect(() => {
    if (chosen) fill(chosen);
  }, [chosen]);

  return (
    choices.length > 0 && (
      <SelectInput
        name="purchase_order_id"
        label={translate('fields.purchase_order_id')}
        emptyLabel={translate('resources.purchase_orders.none')}
        choices={choices}
      />
    )
  );
}
