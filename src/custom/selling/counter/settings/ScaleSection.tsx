import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { formatMilli } from '../../../../../domain/quantity';
import {
  fitsLabel,
  readScaleCode,
  USUAL_SCALE_LAYOUT,
  type ScaleLayout,
} from '../../../../../domain/scale-codes';
import type { CounterSetup } from '../../../../device';
import { dataProvider } from '../../../../providers/dataProvider';
import { EditorForm, FormNotices } from '../../../../ui/form/EditorForm';
import { CheckInput, SelectInput } from '../../../../ui/form/inputs';
import { useEditor } from '../../../../ui/form/useEditor';
import { TextBox } from '../../../../ui/inputs/TextBox';
import { Section } from '../../../../ui/Section';

const choicesOf = (...values: number[]) => values.map((value) => ({ value, label: String(value) }));
const [DIGITS, DECIMALS] = [choicesOf(4, 5, 6), choicesOf(0, 1, 2, 3)];

/** Reads a real label with the layout on screen, before it is saved. */
function Trial({ layout }: { layout: ScaleLayout }): ReactNode {
  const translate = useTranslate();
  const [code, setCode] = useState('');
  const read = fitsLabel(layout) ? readScaleCode(code.trim(), layout) : null;
  return (
    <TextBox
      name="trial_barcode"
      label={translate('counter.settings.trial')}
      value={code}
      onChange={setCode}
      html={{ onFocus: (event) => event.target.select() }}
      error={code.trim().length >= 13 && !read ? translate('counter.settings.unread') : undefined}
      helperText={
        read
          ? translate('counter.settings.read', {
              codes: read.codes.join(', '),
              weight: formatMilli(read.kilograms),
            })
          : undefined
      }
    />
  );
}

export function ScaleSection({ setup: { store_id, scale_layout } }: { setup: CounterSetup }): ReactNode {
  const translate = useTranslate();
  const editor = useEditor({
    defaultValues: { is_on: scale_layout !== null, ...(scale_layout ?? USUAL_SCALE_LAYOUT) },
  });
  const { is_on: isOn, ...chosen } = useWatch({ control: editor.form.control });
  const layout = { ...USUAL_SCALE_LAYOUT, ...chosen };
  const save = editor.submit(() =>
    dataProvider.put('/counter/setup', { body: { store_id, scale_layout: isOn ? layout : null } }),
  );
  return (
    <EditorForm editor={editor} onSubmit={save}>
      <Section title={translate('fields.scale_layout')}>
        <FormNotices editor={editor} />
        <Stack spacing={2}>
          <Typography color="textSecondary">{translate('counter.settings.scale')}</Typography>
          <CheckInput name="is_on" label={translate('counter.settings.reads_scale')} />
          {isOn && (
            <>
              <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { sm: 'repeat(3, 1fr)' } }}>
                <SelectInput name="item_digits" required choices={DIGITS} />
                <SelectInput name="weight_digits" required choices={DIGITS} />
                <SelectInput
                  name="decimals"
                  required
                  label={translate('fields.weight_decimals')}
                  choices={DECIMALS}
                />
              </Box>
              <Trial layout={layout} />
            </>
          )}
          <Button type="submit" variant="contained" loading={editor.isSaving} sx={{ alignSelf: 'end' }}>
            {translate('actions.save')}
          </Button>
        </Stack>
      </Section>
    </EditorForm>
  );
}
