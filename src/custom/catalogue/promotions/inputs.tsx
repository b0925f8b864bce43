import { Box } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { use, type ReactNode } from 'react';
import { useRecordContext, useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { distinct } from '../../../../domain/collections';
import { dataProvider } from '../../../providers/dataProvider';
import { useApiQuery, useToast } from '../../../providers/useApi';
import type { CustomInputProps } from '../../../schema/fields';
import { FormScopeContext } from '../../../ui/form/EditorForm';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { IdsInput } from './IdsInput';
import type { Promotion } from './terms';
import { useTerms } from './useTerms';

export { CountedInput } from './CountedInput';
export { ReadBack } from './ReadBack';

async function idsOfBrand(store_id: number, brand_id: number, page = 1): Promise<number[]> {
  const query = { store_id, brand_id, status: 1, page, per_page: 1_000 } as const;
  const { data, meta } = await dataProvider.read('/products', { query });
  return [
    ...data.map(({ id }) => id),
    ...(page < meta.last_page ? await idsOfBrand(store_id, brand_id, page + 1) : []),
  ];
}

/** A supplier's promotion usually covers a whole brand. */
function BrandAdder(): ReactNode {
  const translate = useTranslate();
  const { getValues, setValue } = useFormContext<Promotion>();
  const store_id = useWatch<Promotion, 'store_id'>({ name: 'store_id' });
  const brands =
    useApiQuery('/brands', { query: { store_id, sort_by: 'name', per_page: 1_000 } }).data?.data ?? [];
  const { mutate } = useMutation({
    mutationFn: (brandId: number) => idsOfBrand(store_id, brandId),
    onSuccess: (ids) =>
      setValue('product_ids', distinct([...getValues('product_ids'), ...ids]), { shouldValidate: true }),
    onError: useToast().failure,
  });
  return (
    brands.length > 0 && (
      <SelectBox
        label={translate('resources.promotions.add_brand')}
        choices={brands.map(({ id, name }) => ({ value: id, label: name }))}
        value={null}
        onChange={(id) => mutate(Number(id))}
        sx={{ flex: '1 1 200px' }}
      />
    )
  );
}

export function ProductsInput({ name }: CustomInputProps): ReactNode {
  const { readOnly } = use(FormScopeContext);
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap: 2 }}>
      <Box sx={{ flex: '3 1 300px', minWidth: 0 }}>
        <IdsInput name={name} source="/common/get-product-options" known={useTerms().loaded} required />
      </Box>
      {!readOnly && <BrandAdder />}
    </Box>
  );
}

const AUDIENCES = {
  store_ids: ['/common/get-store-options', 'stores', 'resources.promotions.stores_hint'],
  price_list_ids: ['/common/get-price-list-options', 'price_lists', 'resources.promotions.buyers_hint'],
  agency_ids: ['/common/get-agency-options', 'agencies', 'resources.promotions.buyers_hint'],
} as const;

export function AudienceInput({ name }: CustomInputProps): ReactNode {
  const [source, members, hint] = AUDIENCES[name as keyof typeof AUDIENCES];
  const known = useRecordContext<Promotion>()?.[members] ?? [];
  return <IdsInput {...{ name, source, known }} helperText={useTranslate()(hint)} />;
}
