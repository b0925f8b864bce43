import type { SxProps } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { isDay } from '../../../domain/dates';
import { useAccess } from '../../providers/access';
import { CheckBox } from '../../ui/inputs/CheckBox';
import { DateBox } from '../../ui/inputs/DateBox';
import { NamedBox } from '../../ui/inputs/NamedBox';
import { MoneyBox } from '../../ui/inputs/NumberBox';
import { PickerBox } from '../../ui/inputs/PickerBox';
import { SearchBox } from '../../ui/inputs/SearchBox';
import { SelectBox } from '../../ui/inputs/SelectBox';
import { useShowsSeveralStores } from '../../ui/shownStore';
import { choice } from '../fields';
import { useFilter, type FilterProps } from './useFilter';

/** About the width of a box that shows this label beside an icon. */
function roomFor(label: string): string {
  return `${label.length * 0.52}em + 44px`;
}

/** A filter that is off is as narrow as its label, so that more share a row. One that is on is tinted. */
function lookOf(label: string, isOn: boolean): SxProps {
  const basis = `max(${isOn ? 180 : 116}px, ${roomFor(label)})`;
  return {
    flex: `1 1 ${basis}`,
    maxWidth: { sm: `max(200px, ${basis})` },
    fontSize: '0.875rem',
    ...(isOn && { '& .MuiInputBase-root': { bgcolor: 'action.selected' } }),
  };
}

export function FilterInput(props: FilterProps): ReactNode {
  const { list, name, field } = props;
  const { filterValues: filters, filter } = useListContext();
  const { label, value, set } = useFilter(props);
  const translate = useTranslate();
  const access = useAccess();
  const namesStores = useShowsSeveralStores();
  const look = lookOf(label, value !== '');

  // Each store of a business has its own row of an agent or a product.
  const storeOf = (option: object): ReactNode =>
    access.user.stores.find(({ id }) => 'store_id' in option && id === option.store_id)?.name;

  switch (field.kind) {
    case 'choice':
      return (
        <SelectBox
          label={label}
          choices={field.choices}
          emptyLabel={translate('list.all')}
          restsEmpty
          value={value}
          onChange={set}
          sx={look}
        />
      );
    case 'picker': {
      if (field.none && value === '0') {
        const none = choice([{ value: 0, label: field.none }], { label: field.label });
        return <FilterInput {...{ list, name }} field={none} />;
      }
      return (
        <PickerBox
          label={label}
          source={field.source}
          query={{ store_id: filter?.store_id }}
          describe={namesStores ? storeOf : undefined}
          value={Number(value) || null}
          onChange={set}
          sx={look}
        />
      );
    }
    case 'named':
      if (field.under && !filters[field.under] && !value) return null;
      return (
        <NamedBox
          label={label}
          source={field.source}
          storeId={filter?.store_id ?? access.user.store_id}
          parentId={field.under ? Number(filters[field.under]) : null}
          value={Number(value) || null}
          onChange={set}
          sx={look}
        />
      );
    case 'flag':
      return (
        <CheckBox
          label={label}
          value={value === '1'}
          onChange={(isOn) => set(isOn ? 1 : null)}
          sx={{ pl: 0.5 }}
        />
      );
    case 'money':
      return (
        <MoneyBox
          label={label}
          value={value ? Number(value) : null}
          onChange={(amount) => Number.isNaN(amount) || set(amount)}
          sx={look}
        />
      );
    case 'day':
      return (
        <DateBox
          label={label}
          value={value || null}
          onChange={(day) => (day === null || isDay(day)) && set(day)}
          sx={look}
        />
      );
    default:
      return (
        <SearchBox
          label={label}
          value={value}
          onChange={set}
          sx={{
            flex: `4 1 max(170px, ${roomFor(label)})`,
            fontSize: '0.875rem',
            minWidth: 0,
            maxWidth: { sm: 320 },
          }}
        />
      );
  }
}
