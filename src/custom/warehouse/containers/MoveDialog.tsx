import { Box } from '@mui/material';
import { useEffect, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { formatQuantity } from '../../../../domain/quantity';
import { type Access, useAccess } from '../../../providers/access';
import { dataProvider } from '../../../providers/dataProvider';
import { useApiQuery } from '../../../providers/useApi';
import { DateInput } from '../../../ui/form/DateInput';
import { FormDialog } from '../../../ui/form/FormDialog';
import { QuantityInput, SelectInput, TextInput } from '../../../ui/form/inputs';
import { StoreInput } from '../../../ui/form/PickerInput';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { useEditor } from '../../../ui/form/useEditor';
import { useFundChoice } from '../../../ui/inputs/FundBox';
import { NamedInput } from '../../../ui/form/NamedInput';
import { FieldGrid, WideField } from '../../../ui/Section';
import { useListedStore } from '../../../ui/shownStore';
import { StatStrip } from '../../../ui/StatStrip';
import { DebtorInput } from '../../money/vouchers/DebtorInput';
import { TYPE_CHOICES } from './lists';
import {
  type Held,
  type Holder,
  type MoveValues,
  signedDeposit,
  signedQuantity,
  toBody,
  typesFor,
} from './moveForm';
import { MoveMoney } from './MoveMoney';
import { useContainers, useHeld } from './useHeld';

export interface MoveTarget {
  holder: Holder;
  /** Without it the dialog asks for one. */
  party?: { id: number; store_id: number };
  containerId?: number;
}

const HOLDERS = [
  { value: 'agency_id', label: 'fields.agency_id' },
  { value: 'supplier_id', label: 'fields.supplier_id' },
  { value: 'own', label: 'containers.own' },
] as const;

/** A party belongs to its store, and each holder has its own kinds of move. */
function useDependentFields({ watch, setValue }: UseFormReturn<MoveValues>, access: Access): void {
  useEffect(
    () =>
      watch(({ holder = 'own' }, { name }) => {
        if (name === 'holder') setValue('type', typesFor(access, holder)[0] ?? 'handover');
        if (name !== 'store_id') return;
        for (const field of ['agency_id', 'supplier_id', 'to_store_id'] as const) setValue(field, null);
      }).unsubscribe,
    [watch, setValue, access],
  );
}

function useBalance({ holder, container_id, ...values }: MoveValues): Held | undefined {
  const isOwn = holder === 'own';
  const held = useHeld(isOwn ? 'agency_id' : holder, isOwn ? null : values[holder]);
  const stock = useApiQuery('/container-stock', {
    query: { id: container_id ?? undefined },
    enabled: isOwn && container_id !== null,
  }).data?.data.find(({ id }) => id === container_id);
  if (isOwn) return stock && { quantity: stock.empties, deposit: 0 };
  if (!held || container_id === null) return undefined;
  return held.find((balance) => balance.container_id === container_id) ?? { quantity: 0, deposit: 0 };
}

function BalanceAfter({ values, held }: { values: MoveValues; held: Held }): ReactNode {
  const translate = useTranslate();
  const after = held.quantity + signedQuantity(values);
  const deposit = held.deposit + signedDeposit(values, held);
  return (
    <Box role="status" sx={{ mb: -2 }}>
      <StatStrip
        stats={[
          {
            label: translate(`containers.held.${values.holder}`),
            value: `${formatQuantity(held.quantity)} → ${formatQuantity(after)}`,
            tone: after < 0 ? 'warning' : undefined,
          },
          ...(values.holder === 'own'
            ? []
            : [
                {
                  label: translate('containers.deposit_after'),
                  value: deposit,
                  tone: deposit < 0 ? ('error' as const) : undefined,
                },
              ]),
        ]}
      />
    </Box>
  );
}

export function MoveDialog({
  holder,
  party,
  containerId,
  onClose,
}: MoveTarget & { onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const listedStore = useListedStore();
  const store_id = party?.store_id ?? listedStore;
  const editor = useEditor<MoveValues>({
    defaultValues: {
      store_id,
      holder,
      agency_id: null,
      supplier_id: null,
      ...(party && { [holder]: party.id }),
      to_store_id: null,
      container_id: containerId ?? null,
      type: typesFor(access, holder)[0] ?? 'handover',
      direction: holder === 'own' ? 1 : -1,
      quantity: null,
      deposit_way: 0,
      deposit: null,
      is_charged: 1,
      charge: null,
      from_deposit: false,
      payment_method: 'cash',
      date: null,
      note: '',
    },
    draft: ['container_move', store_id, holder, party?.id, containerId].join('.'),
  });
  useDependentFields(editor.form, access);
  const values = useWatch({ control: editor.form.control }) as MoveValues;
  const { type } = values;
  const container = useContainers(values.store_id).find(({ id }) => id === values.container_id);
  const balance = useBalance(values);
  const held = balance ?? { quantity: 0, deposit: 0 };
  const fund = useFundChoice(values.store_id, values.payment_method);
  const save = editor.submit(
    (saved, idempotencyKey) =>
      dataProvider.act('/container-moves', { body: toBody(saved, held, fund.id), idempotencyKey }),
    onClose,
  );

  const { stores } = access.user;
  const business = stores.find(({ id }) => id === values.store_id)?.business_id;
  const others = stores.filter(({ id, business_id }) => id !== values.store_id && business_id === business);
  const allowed = typesFor(access, values.holder).filter((one) => one !== 'transfer' || others.length > 0);
  const types = TYPE_CHOICES.filter(({ value }) => allowed.some((one) => one === value));
  const directions = [-1, 1].map((value) => ({
    value,
    label: `containers.${value < 0 ? 'lowering' : 'raising'}.${values.holder}`,
  }));
  const mayBeMoneyOnly = type === 'opening' || (type === 'handover' && values.deposit_way !== 0);

  return (
    <FormDialog
      title={translate('resources.container_moves.create')}
      resource="container_moves"
      onSubmit={save}
      {...{ editor, onClose }}
    >
      <FieldGrid>
        {!party && (
          <>
            <WideField>
              <ToggleInput
                name="holder"
                choices={HOLDERS.filter(({ value }) => typesFor(access, value).length > 0)}
              />
            </WideField>
            <StoreInput />
          </>
        )}
        {values.holder !== 'own' && (
          <WideField>
            <DebtorInput name={values.holder} readOnly={Boolean(party)} />
          </WideField>
        )}
        {types.length > 1 && (
          <WideField>
            <ToggleInput name="type" choices={types} />
          </WideField>
        )}
        {(type === 'handover' || type === 'adjustment') && (
          <WideField>
            <ToggleInput name="direction" choices={directions} />
          </WideField>
        )}
        <NamedInput name="container_id" source="/containers" label={translate('fields.container')} required />
        <QuantityInput
          name="quantity"
          unit="Cái"
          validate={(count) => (Number.isInteger(count ?? 0) ? undefined : 'containers.whole')}
          autoFocus={Boolean(containerId)}
          required={!mayBeMoneyOnly}
          min={mayBeMoneyOnly ? 0 : 1}
          helperText={
            type === 'handover' && values.deposit_way > 0 ? translate('containers.deposit_only') : undefined
          }
        />
        {type === 'transfer' && (
          <SelectInput
            name="to_store_id"
            required
            choices={others.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
        {values.holder !== 'own' && <MoveMoney {...{ values, held, fund }} each={container?.deposit ?? 0} />}
        <DateInput name="date" helperText={translate('vouchers.date_hint')} />
        {balance && (
          <WideField>
            <BalanceAfter {...{ values, held }} />
          </WideField>
        )}
        <WideField>
          <TextInput name="note" multiline />
        </WideField>
      </FieldGrid>
    </FormDialog>
  );
}
