import { Box } from '@mui/material';
import { cloneElement, Suspense, use, type ComponentProps, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { DateInput } from '../../ui/form/DateInput';
import { FormScopeContext } from '../../ui/form/EditorForm';
import { ImageInput } from '../../ui/form/ImageInput';
import {
  CheckInput,
  EmailInput,
  MoneyInput,
  QuantityInput,
  SelectInput,
  TextInput,
} from '../../ui/form/inputs';
import { NamedInput } from '../../ui/form/NamedInput';
import { PasswordInput } from '../../ui/form/PasswordInput';
import { PickerInput } from '../../ui/form/PickerInput';
import { rulesIn } from '../../ui/form/rules';
import { TaxCodeInput } from '../../ui/form/TaxCodeInput';
import { ToggleInput } from '../../ui/form/ToggleInput';
import type { Field } from '../fields';
import type { NamedField } from './values';

/** A quantity counts in the record's `unit`, where it has one. */
function QuantityInUnit(props: ComponentProps<typeof QuantityInput>): ReactNode {
  const unit: unknown = useWatch({ name: 'unit' });
  return <QuantityInput {...props} unit={typeof unit === 'string' ? unit : undefined} />;
}

/** A declared field's input in a form. */
function FieldInput({
  name,
  field,
  autoFocus,
}: {
  name: string;
  field: Field;
  autoFocus?: boolean;
}): ReactNode {
  const translate = useTranslate();
  const scope = use(FormScopeContext);
  const { label, hint, readOnly } = field;
  if (field.input) return cloneElement(field.input, scope.readOnly || readOnly ? { readOnly: true } : {});

  const props = {
    ...rulesIn(field),
    name,
    readOnly,
    autoFocus,
    label: label && translate(label),
    helperText: hint && translate(hint),
  };

  switch (field.kind) {
    case 'text':
      return field.type === 'email' ? (
        <EmailInput {...props} />
      ) : (
        <TextInput
          {...props}
          type={field.type}
          multiline={field.multiline}
          html={{ maxLength: field.capped ? field.maxLength : undefined }}
        />
      );
    case 'password':
      return <PasswordInput {...props} />;
    case 'taxCode':
      return <TaxCodeInput {...props} />;
    case 'money':
      return <MoneyInput {...props} end={field.suffix} />;
    case 'quantity':
      return <QuantityInUnit {...props} />;
    case 'percent':
      return <QuantityInput max={100} {...props} end="%" />;
    case 'day':
      return <DateInput {...props} />;
    case 'flag':
      return <CheckInput {...props} />;
    case 'image':
      return <ImageInput {...props} />;
    case 'choice':
      return field.toggles ? (
        <ToggleInput name={name} choices={field.choices} />
      ) : (
        <SelectInput {...props} choices={field.choices} />
      );
    case 'picker':
      return <PickerInput {...props} source={field.source} />;
    case 'named':
      return <NamedInput {...props} source={field.source} under={field.under} />;
    case 'custom':
      return (
        <Suspense>
          <field.Input name={name} readOnly={readOnly} />
        </Suspense>
      );
    default:
      return <TextInput {...props} />;
  }
}

/** The cells of a `FieldGrid`. With `autoFocus` the first one takes the focus. */
export function FieldInputs({ fields, autoFocus }: { fields: NamedField[]; autoFocus?: boolean }): ReactNode {
  const isHidden = useWatch({
    compute: (values) => fields.map(([, field]) => field.shownWhen?.(values) === false),
  });
  return fields.map(
    ([name, field], index) =>
      !isHidden[index] && (
        <Box key={name} sx={{ gridColumn: field.wide ? '1 / -1' : undefined }}>
          <FieldInput {...{ name, field }} autoFocus={autoFocus && index === 0} />
        </Box>
      ),
  );
}
