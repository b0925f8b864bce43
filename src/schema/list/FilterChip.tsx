import Close from '@mui/icons-material/Close';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useTranslate } from 'react-admin';
import { formatDay, isDay } from '../../../domain/dates';
import { formatMoney } from '../../../domain/money';
import { useAccess } from '../../providers/access';
import { useApiQuery } from '../../providers/useApi';
import type { NamedSource } from '../../ui/inputs/NamedBox';
import { useOption, type PickerSource } from '../../ui/inputs/useOptions';
import type { Field } from '../fields';
import { useFilter, type FilterProps } from './useFilter';

interface ChipProps {
  label: string;
  /** Its box is on screen. */
  hasBox: boolean;
  onClear: () => void;
}

/** `text` is null for a record that is gone, which a box cannot show, and undefined until that is known. */
function Chip({ label, text, hasBox, onClear }: ChipProps & { text?: string | null }): ReactNode {
  const translate = useTranslate();
  if (hasBox && text !== null) return null;
  const name = [label, text === null ? translate('list.gone') : text].filter(Boolean).join(': ');
  return (
    <Button
      size="small"
      color={text === null ? 'warning' : 'primary'}
      endIcon={<Close />}
      aria-label={translate('list.clear_filter', { name })}
      onClick={onClear}
      sx={{
        maxWidth: '100%',
        minHeight: { xs: 36, sm: 28 },
        py: 0,
        px: 1.25,
        fontWeight: 500,
        bgcolor: 'action.selected',
        '&& svg': { fontSize: 15 },
      }}
    >
      <Box component="span" sx={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>
        {name}
      </Box>
    </Button>
  );
}

function PickedChip({ source, id, ...chip }: ChipProps & { source: PickerSource; id: number }): ReactNode {
  const option = useOption(source, id);
  return <Chip {...chip} text={option && option.name} />;
}

function NamedChip({ source, id, ...chip }: ChipProps & { source: NamedSource; id: number }): ReactNode {
  const { user } = useAccess();
  const store_id: number = useListContext().filter?.store_id ?? user.store_id;
  const entries: { id: number; name: string }[] | undefined = useApiQuery(`${source}/all`, {
    query: { store_id },
  }).data?.data;
  return <Chip {...chip} text={entries && (entries.find((entry) => entry.id === id)?.name ?? null)} />;
}

function textOf(field: Field, value: string, translate: (key: string) => string): string | null {
  if (field.kind === 'flag') return value === '1' ? '' : translate('fields.no');
  if (field.kind === 'money') return formatMoney(Number(value));
  if (field.kind === 'day') return isDay(value) ? formatDay(value) : null;
  if (field.kind === 'picker' && field.none) return translate(field.none);
  if (field.kind !== 'choice') return value;
  const chosen = field.choices.find((choice) => String(choice.value) === value);
  return chosen ? translate(chosen.label) : null;
}

/** A filter in force that no box on screen shows. Pressing it clears it. */
export function FilterChip({ hasBox, ...props }: FilterProps & Pick<ChipProps, 'hasBox'>): ReactNode {
  const { field } = props;
  const translate = useTranslate();
  const { label, value, set } = useFilter(props);
  const chip = { label, hasBox, onClear: () => set(null) };
  if (value === '') return null;
  if (field.kind === 'named') return <NamedChip {...chip} source={field.source} id={Number(value)} />;
  if (field.kind === 'picker' && !(field.none && value === '0'))
    return <PickedChip {...chip} source={field.source} id={Number(value)} />;
  return <Chip {...chip} text={textOf(field, value, translate)} />;
}
