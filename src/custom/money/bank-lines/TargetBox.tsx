import { Autocomplete, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { addDays, daysBetween, formatDay } from '../../../../domain/dates';
import { formatMoney } from '../../../../domain/money';
import { matchesSearch, uniqueKey } from '../../../../domain/text';
import { useApiQuery } from '../../../providers/useApi';
import { PickerBox } from '../../../ui/inputs/PickerBox';
import { frameProps } from '../../../ui/inputs/TextBox';
import type { ControlProps } from '../../../ui/inputs/types';
import { useAutocompleteTexts } from '../../../ui/inputs/useAutocompleteTexts';
import { during } from '../../../editor/links/listPath';
import { PARTIES } from '../../../editor/useParty';
import type { Line, Target, TargetKind } from './types';

const VOUCHER_DAYS = 45;
const MOST_VOUCHERS = 500;

export interface TargetBoxProps extends ControlProps<Target | null> {
  kind: TargetKind;
  line: Line;
}

interface Option {
  value: Target;
  name: string;
  detail?: string;
}

/** The vouchers that come nearest to the line are first. */
function useOptions(kind: TargetKind, { store_id, fund_id, date, remainder }: Line): Option[] | undefined {
  const categories = useApiQuery('/voucher-categories/all', {
    query: { store_id },
    enabled: kind === 'category',
  });
  const funds = useApiQuery('/funds/all', { query: { store_id }, enabled: kind === 'other_fund_id' });
  const vouchers = useApiQuery('/bank-lines/vouchers', {
    query: {
      fund_id,
      per_page: MOST_VOUCHERS,
      ...during(addDays(date, -VOUCHER_DAYS), addDays(date, VOUCHER_DAYS)),
    },
    enabled: kind === 'voucher_id',
  });
  if (kind === 'category') return categories.data?.data.map(({ name }) => ({ value: name, name }));
  if (kind === 'other_fund_id')
    return funds.data?.data
      .filter(({ id, status }) => status && id !== fund_id)
      .map(({ id, name }) => ({ value: id, name }));
  const [offBy, daysOff] = [
    (amount: number) => Math.abs(amount - remainder),
    (day: string) => Math.abs(daysBetween(day, date)),
  ];
  return vouchers.data?.data
    .toSorted((a, b) => offBy(a.amount) - offBy(b.amount) || daysOff(a.date) - daysOff(b.date))
    .map((voucher) => ({
      value: voucher.id,
      name: `${voucher.code} · ${voucher.name}`,
      detail: `${formatDay(voucher.date)} · ${formatMoney(voucher.amount)}`,
    }));
}

function ListedTarget(props: TargetBoxProps): ReactNode {
  const { kind, line, value, onChange, onBlur, label, autoFocus, inputRef, sx } = props;
  const translate = useTranslate();
  const options = useOptions(kind, line);

  function matching(all: Option[], typed: string): Option[] {
    const found = all.filter(({ name, detail }) => matchesSearch(`${name} ${detail ?? ''}`, typed));
    const isNew =
      kind === 'category' && typed && !all.some(({ name }) => uniqueKey(name) === uniqueKey(typed));
    return isNew ? [...found, { value: typed, name: typed, detail: translate('bank.new_category') }] : found;
  }

  return (
    <Autocomplete<Option>
      {...useAutocompleteTexts()}
      {...{ onBlur, sx }}
      fullWidth
      openOnFocus
      autoHighlight
      size="small"
      loading={!options}
      options={options ?? []}
      value={
        value === null
          ? null
          : (options?.find((option) => option.value === value) ?? { value, name: String(value) })
      }
      onChange={(_, option) => onChange(option?.value ?? null)}
      filterOptions={(all, { inputValue }) => (options ? matching(all, inputValue.trim()) : [])}
      getOptionKey={(option) => option.value}
      getOptionLabel={({ name }) => name}
      isOptionEqualToValue={(option, chosen) => option.value === chosen.value}
      renderOption={({ key, ...item }, option) => (
        <li key={key} {...item}>
          <div>
            {option.name}
            <small style={{ display: 'block', opacity: 0.75 }}>{option.detail}</small>
          </div>
        </li>
      )}
      renderInput={(input) => (
        <TextField {...input} {...{ label, autoFocus, inputRef }} {...frameProps(props)} />
      )}
    />
  );
}

/** Picks what a line, or a part of it, is booked to. */
export function TargetBox(props: TargetBoxProps): ReactNode {
  const { kind, line, value, ...box } = props;
  const translate = useTranslate();
  const picker = { ...box, value: typeof value === 'number' ? value : null };
  const { store_id } = line;
  if (kind === 'order_id')
    return (
      <PickerBox
        {...picker}
        source="/common/get-order-options"
        query={{ store_id }}
        describe={({ date, total }) => `${formatDay(date)} · ${formatMoney(total)}`}
      />
    );
  if (kind !== 'agency_id' && kind !== 'supplier_id') return <ListedTarget {...props} />;
  return (
    <PickerBox
      {...picker}
      source={PARTIES[kind].source}
      query={{ store_id, include_inactive: 1 }}
      describe={({ phone, debt }) =>
        [phone, `${translate('fields.debt')}: ${formatMoney(debt)}`].filter(Boolean).join(' · ')
      }
    />
  );
}
