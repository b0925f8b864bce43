import { InputAdornment, TextField } from '@mui/material';
import type { InputHTMLAttributes, ReactNode } from 'react';
import { undoIfScanned } from '../keyboard/scans';
import type { ControlProps } from './types';

export interface TextBoxProps extends Omit<ControlProps<string>, 'value'> {
  value: string | null;
  type?: 'text' | 'email' | 'tel' | 'password' | 'search';
  multiline?: boolean;
  autoComplete?: string;
  start?: ReactNode;
  end?: ReactNode;
  /** Raises the label of an empty box too, where the placeholder says what empty means. */
  showsPlaceholder?: boolean;
  /** Attributes of the `<input>` itself. */
  html?: InputHTMLAttributes<HTMLInputElement>;
}

/** How a control's label and message become a MUI text field's. */
export function frameProps({ error, helperText }: { error?: string; helperText?: string }): {
  error: boolean;
  helperText: string | undefined;
} {
  return { error: Boolean(error), helperText: error ?? helperText };
}

export function TextBox(props: TextBoxProps): ReactNode {
  const { value, onChange, ariaLabel, readOnly, start, end, html, showsPlaceholder, ...rest } = props;
  return (
    <TextField
      autoComplete="off"
      {...rest}
      {...frameProps(props)}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value)}
      onKeyDownCapture={() => undoIfScanned(() => onChange(value ?? ''))}
      minRows={props.multiline ? 2 : undefined}
      slotProps={{
        inputLabel: showsPlaceholder ? { shrink: true } : undefined,
        htmlInput: { 'aria-label': ariaLabel, ...html },
        input: {
          readOnly,
          sx: readOnly ? { bgcolor: 'action.hover' } : undefined,
          startAdornment: start && <InputAdornment position="start">{start}</InputAdornment>,
          endAdornment: end && <InputAdornment position="end">{end}</InputAdornment>,
        },
      }}
    />
  );
}
