import type { ReactNode } from 'react';
import { useRecordContext, useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import type { CustomInputProps } from '../../../schema/fields';
import { useIsShared } from '../../../schema/form/useIsShared';
import { CheckInput } from '../../../ui/form/inputs';

/** Keeps a store's prices apart from its business's, and says what saving will do to them. */
export function OwnPriceInput({ name, readOnly }: CustomInputProps): ReactNode {
  const translate = useTranslate();
  const saved = useRecordContext<Schemas['Product']>();
  const [isOwn, typedPrice] = useWatch({ name: [name, 'price'] });
  const isShared = useIsShared();
  if (!isShared) return null;

  const price = formatMoney(saved?.shared_price ?? saved?.price ?? typedPrice ?? 0);
  const state = isOwn ? 'price_is_own' : saved?.has_own_price ? 'price_returns' : 'price_is_shared';
  return (
    <CheckInput
      name={name}
      readOnly={readOnly}
      helperText={translate(`resources.products.${state}`, { price })}
    />
  );
}
