import { Checkbox, FormControl, FormControlLabel, FormHelperText } from '@mui/material';
import type { ReactNode } from 'react';
import type { ControlProps } from './types';

export function CheckBox(props: ControlProps<boolean | null>): ReactNode {
  const { value, onChange, label, name, error, helperText = error, readOnly, inputRef, sx } = props;
  return (
    <FormControl error={Boolean(error)} disabled={readOnly} sx={sx}>
      <FormControlLabel
        label={label}
        control={
          <Checkbox
            name={name}
            checked={Boolean(value)}
            onChange={(_, checked) => onChange(checked)}
            slotProps={{ input: { ref: inputRef } }}
          />
        }
      />
      {helperText && <FormHelperText sx={{ mt: -0.5 }}>{error ?? helperText}</FormHelperText>}
    </FormControl>
  );
}
