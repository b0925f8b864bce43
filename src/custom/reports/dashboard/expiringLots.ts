import type { TranslateFunction } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { stockText } from '../../../ui/StockQuantity';
import { listPath } from '../../../editor/links/listPath';
import { expiryText } from '../../warehouse/lots/expiry';

export function expiringLots(
  { expiring_lots: near }: Schemas['Attention'],
  store_id: number | undefined,
  translate: TranslateFunction,
  namedStores: { id: number; name: string }[],
) {
  const pathOf = (keyword?: string): string =>
    listPath('/warehouse/lots', { expiry: 'near', store_id, keyword });
  const items = (near?.lots ?? []).map((lot) => ({
    text: lot.product_name,
    detail: [
      lot.lot,
      expiryText(lot.days_to_expiry ?? 0, translate),
      namedStores.find(({ id }) => id === lot.store_id)?.name,
    ]
      .filter(Boolean)
      .join(' · '),
    figure: stockText(lot.quantity, lot),
    to: pathOf(lot.product_name),
  }));
  const value = near?.stock_value
    ? [{ text: translate('lots.worth'), figure: formatMoney(near.stock_value), to: pathOf() }]
    : [];
  return {
    name: 'expiring_lots',
    feature: 'lots' as const,
    items: [...items, ...value],
    all: { to: pathOf(), count: near?.count },
  };
}
