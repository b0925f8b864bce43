import { useWatch } from 'react-hook-form';
import type { Schemas } from '../../../providers/apiTypes';
import { useApiQuery } from '../../../providers/useApi';
import { MOST_SHOWN } from './IdsInput';
import type { Promotion, Terms } from './terms';

type Product = Schemas['Product'];

/** The form's values, with the products that they name. */
export function useTerms(): Terms & Pick<Promotion, 'starts_on' | 'ends_on'> & { loaded?: Product[] } {
  const values = useWatch() as Promotion;
  const { product_ids, gift_product_id } = values;
  const ids = [...product_ids.slice(0, MOST_SHOWN), ...(gift_product_id ? [gift_product_id] : [])];
  const { data, isFetching } = useApiQuery('/products', {
    query: { ids, per_page: ids.length },
    enabled: ids.length > 0,
    keepPrevious: true,
  });
  const productOf = (id: number | null): Product | undefined =>
    data?.data.find((product) => product.id === id);
  const products = product_ids.flatMap((id) => productOf(id) ?? []);
  return {
    ...values,
    products,
    gift_product: productOf(gift_product_id) ?? null,
    loaded: data?.data ?? (isFetching ? undefined : []),
  };
}
