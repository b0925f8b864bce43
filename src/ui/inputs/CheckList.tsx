import { Box, FormControl, FormLabel } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { CheckBox } from './CheckBox';
import type { Choice, ControlProps } from './types';

type Values = readonly Choice['value'][];

const COLUMNS = { display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(160px, 1fr))' };

/** Any number of the choices, which it gives in their own order. */
export function CheckList(props: ControlProps<Values> & { choices: readonly Choice[] }): ReactNode {
  const { label, value, onChange, choices, readOnly } = props;
  const translate = useTranslate();
  const toggled = (changed: Choice['value']): Values =>
    choices.map((choice) => choice.value).filter((one) => value.includes(one) !== (one === changed));
  return (
    <FormControl component="fieldset" fullWidth>
      <FormLabel component="legend">{label}</FormLabel>
      <Box sx={COLUMNS}>
        {choices.map((choice) => (
          <CheckBox
            key={choice.value}
            label={translate(choice.label)}
            value={value.includes(choice.value)}
            onChange={() => onChange(toggled(choice.value))}
            readOnly={readOnly}
          />
        ))}
      </Box>
    </FormControl>
  );
}
