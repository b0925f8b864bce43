import { Box, Button, FormHelperText, Typography } from '@mui/material';
import { useRef, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LIMITS } from '../../../domain/limits';
import type { ControlProps } from '../inputs/types';
import { Thumbnail } from '../Thumbnail';
import { useField, type Bound } from './useField';

/** The saved image's API path, or a newly picked file. */
type Image = string | File | null;

const TYPES = ['image/jpeg', 'image/png'];

function checkImage(value: unknown): string | undefined {
  if (!(value instanceof File)) return undefined;
  if (!TYPES.includes(value.type)) return 'validation.image_type';
  return value.size > LIMITS.imageBytes ? 'validation.image_size' : undefined;
}

export function ImageInput(props: Bound<ControlProps<Image>>): ReactNode {
  const translate = useTranslate();
  const input = useRef<HTMLInputElement>(null);
  const { value, onChange, label, error, readOnly } = useField<Image>({ validate: checkImage, ...props });
  return (
    <Box role="group" aria-label={label} sx={{ display: 'flex', gap: 1.5 }}>
      <Thumbnail source={checkImage(value) ? null : value} size={72} />
      <div>
        <Typography variant="body2" color="textSecondary" sx={{ mb: 0.5 }}>
          {label}
        </Typography>
        <input
          ref={input}
          type="file"
          hidden
          accept={TYPES.join()}
          onChange={({ target }) => {
            onChange(target.files?.[0] ?? value);
            // Or choosing the same file again, after removing it, would do nothing.
            target.value = '';
          }}
        />
        <Button size="small" variant="outlined" disabled={readOnly} onClick={() => input.current?.click()}>
          {translate('form.choose_image')}
        </Button>
        {value && !readOnly && (
          <Button size="small" color="secondary" onClick={() => onChange(null)} sx={{ ml: 1 }}>
            {translate('form.remove_image')}
          </Button>
        )}
        <FormHelperText error={Boolean(error)}>{error ?? translate('form.image_hint')}</FormHelperText>
      </div>
    </Box>
  );
}
