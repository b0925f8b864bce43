import { useEffect, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import type { VoucherType } from '../../../../domain/documents';
import { StoreInput, useAsksStore } from '../../../ui/form/PickerInput';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { WideField } from '../../../ui/Section';
import type { Party } from '../../../editor/useParty';
import { CategoryInput } from './CategoryInput';
import { DebtorInput } from './DebtorInput';
import { COUNTERPARTS, USUAL_PARTY, type VoucherValues } from './voucherForm';

/** Keeps the fields that depend on the party in step with it. A name that the user typed stays. */
function usePartyFollowers(): (party: Party | null) => void {
  const { getValues, setValue, subscribe } = useFormContext<VoucherValues>();

  useEffect(() => {
    const scopeOf = ({ store_id, counterpart }: VoucherValues): string => `${store_id}.${counterpart}`;
    let scope = scopeOf(getValues());
    return subscribe({
      formState: { values: true },
      callback({ values }) {
        if (scopeOf(values) === scope) return;
        scope = scopeOf(values);
        for (const field of ['agency_id', 'supplier_id', 'order_id'] as const) setValue(field, null);
        if (values.name !== values.party_name) return;
        setValue('name', '');
        setValue('address', '');
      },
    });
  }, [getValues, setValue, subscribe]);

  return (party) => {
    setValue('order_id', null);
    setValue('address', party?.address ?? '');
    if (!['', getValues('party_name')].includes(getValues('name'))) return;
    setValue('party_name', party?.name ?? '');
    setValue('name', party?.name ?? '', { shouldValidate: party !== null });
  };
}

/** Whom or what the money is for: an agent, a supplier, or a category of income or expense. */
export function CounterpartFields({ type, isFixed }: { type: VoucherType; isFixed: boolean }): ReactNode {
  const translate = useTranslate();
  const asksStore = useAsksStore();
  const counterpart = useWatch<VoucherValues, 'counterpart'>({ name: 'counterpart' });
  const follow = usePartyFollowers();
  const usual = USUAL_PARTY[type];
  const choices = [usual, ...COUNTERPARTS.filter((other) => other !== usual)].map((value) => ({
    value,
    label: `vouchers.${type}.${value}`,
  }));

  return (
    <>
      {asksStore && !(isFixed && counterpart !== 'category') && (
        <WideField>
          <StoreInput />
        </WideField>
      )}
      {!isFixed && (
        <WideField>
          <ToggleInput name="counterpart" choices={choices} />
        </WideField>
      )}
      <WideField>
        {counterpart === 'category' ? (
          <CategoryInput readOnly={isFixed} />
        ) : (
          <DebtorInput
            name={counterpart}
            readOnly={isFixed}
            autoFocus={!isFixed}
            helperText={counterpart === usual ? undefined : translate(`vouchers.${type}.refund_hint`)}
            onPick={follow}
          />
        )}
      </WideField>
    </>
  );
}
