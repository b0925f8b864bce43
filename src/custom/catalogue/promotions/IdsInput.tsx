import { Box, Chip } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useField } from '../../../ui/form/useField';
import { PickerBox, type PickerSource } from '../../../ui/inputs/PickerBox';
import { useOption, type Option } from '../../../ui/inputs/useOptions';

export const MOST_SHOWN = 200;

interface IdsInputProps {
  name: string;
  source: PickerSource;
  /** Those whose names need not be asked for. Undefined while they load. */
  known: readonly Option[] | undefined;
  required?: boolean;
  helperText?: string;
}

function Member({
  id,
  source,
  known,
  onDelete,
}: Pick<IdsInputProps, 'source' | 'known'> & { id: number; onDelete?: () => void }): ReactNode {
  const held = known?.find((option) => option.id === id);
  const asked = useOption(source, held || !known ? null : id);
  return <Chip size="small" label={(held ?? asked)?.name ?? '…'} onDelete={onDelete} />;
}

/** Holds the ids of any number of records, each added by searching. */
export function IdsInput({ name, source, known, required, helperText }: IdsInputProps): ReactNode {
  const translate = useTranslate();
  const storeId: unknown = useWatch({ name: 'store_id' });
  const validate = (ids: unknown): string | undefined =>
    required && (ids as number[]).length === 0 ? 'validation.required' : undefined;
  const { value: ids, onChange, ...box } = useField<number[]>({ name, helperText, validate }, true);
  // A new box after each pick, empty and with the focus.
  const [picks, setPicks] = useState(0);
  return (
    <>
      <PickerBox
        {...box}
        {...{ source, required }}
        key={picks}
        autoFocus={picks > 0}
        query={{ store_id: source === '/common/get-store-options' ? undefined : storeId }}
        value={null}
        onChange={(id) => {
          if (id !== null && !ids.includes(id)) onChange([...ids, id]);
          setPicks(picks + 1);
        }}
      />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 0.75,
          my: 1,
          maxHeight: 220,
          overflowY: 'auto',
          '&:empty': { my: 0 },
        }}
      >
        {ids.slice(0, MOST_SHOWN).map((id) => (
          <Member
            key={id}
            {...{ id, source, known }}
            onDelete={box.readOnly ? undefined : () => onChange(ids.filter((other) => other !== id))}
          />
        ))}
        {ids.length > MOST_SHOWN && <Chip size="small" label={`+${ids.length - MOST_SHOWN}`} />}
        {ids.length > 2 && !box.readOnly && (
          <Chip
            size="small"
            variant="outlined"
            label={translate('actions.clear')}
            onClick={() => onChange([])}
          />
        )}
      </Box>
    </>
  );
}
