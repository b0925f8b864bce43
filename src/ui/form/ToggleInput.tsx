import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Choice } from '../inputs/types';
import { useField } from './useField';

/** One of two or three choices, all in view and each one tap away. It always has a value. */
export function ToggleInput({ name, choices }: { name: string; choices: readonly Choice[] }): ReactNode {
  const translate = useTranslate();
  const { label, value, onChange, readOnly } = useField<Choice['value']>({ name });
  return (
    <ToggleButtonGroup
      exclusive
      fullWidth
      size="small"
      color="primary"
      aria-label={label}
      disabled={readOnly}
      value={value}
      onChange={(_, chosen: Choice['value'] | null) => chosen !== null && onChange(chosen)}
    >
      {choices.map((choice) => (
        <ToggleButton
          key={choice.value}
          value={choice.value}
          sx={{ textTransform: 'none', lineHeight: 1.3, minHeight: 37 }}
        >
          {translate(choice.label)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
