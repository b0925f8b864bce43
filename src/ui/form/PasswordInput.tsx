import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { Checkbox } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { LIMITS } from '../../../domain/limits';
import type { TextBoxProps } from '../inputs/TextBox';
import { TextInput } from './inputs';
import type { Bound } from './useField';

export function PasswordInput(props: Bound<TextBoxProps>): ReactNode {
  const translate = useTranslate();
  const [isShown, setShown] = useState(false);
  return (
    <TextInput
      autoComplete="new-password"
      minLength={LIMITS.passwordMin}
      maxLength={LIMITS.passwordMax}
      {...props}
      type={isShown ? 'text' : 'password'}
      end={
        <Checkbox
          edge="end"
          checked={isShown}
          onChange={(_, checked) => setShown(checked)}
          icon={<VisibilityOutlined />}
          checkedIcon={<VisibilityOffOutlined />}
          slotProps={{ input: { 'aria-label': translate('form.show_password') } }}
        />
      }
    />
  );
}
