import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Choice, ControlProps } from './types';

interface ToggleBoxProps extends Pick<
  ControlProps<Choice['value']>,
  'value' | 'onChange' | 'label' | 'readOnly' | 'sx'
> {
  choices: readonly Choice[];
}

/** One of two or three choices, all in view and each one tap away. It always has a value. */
export function ToggleBox({ choices, label, value, onChange, readOnly, sx }: ToggleBoxProps): ReactNode {
  const translate = useTranslate();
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
      sx={sx}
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
