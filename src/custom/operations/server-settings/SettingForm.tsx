import { Alert, Button, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { FieldValues } from 'react-hook-form';
import { BY_DEMO } from '../../../../domain/server-settings';
import { errorMessage } from '../../../providers/apiError';
import { EditorForm, FormNotices } from '../../../ui/form/EditorForm';
import { useEditor } from '../../../ui/form/useEditor';
import { Section } from '../../../ui/Section';

export function FixedNote({ by }: { by: string | null }): ReactNode {
  const translate = useTranslate();
  return (
    by && (
      <Alert severity="info" role="note">
        {by === BY_DEMO
          ? translate('server_settings.demo')
          : translate('server_settings.fixed', { name: by })}
      </Alert>
    )
  );
}

interface SettingFormProps<Setting, Values> {
  title: string;
  intro: string;
  setting: Setting;
  valuesOf: (setting: Setting) => Values;
  save: (values: Values) => Promise<{ data: Setting }>;
  /** Left out where there is nothing to try. */
  test?: (values: Values) => Promise<{ message: string }>;
  children: ReactNode;
}

/** One setting, tried as it is typed and saved by itself. It has no draft, so the browser stores no password. */
export function SettingForm<Setting extends { fixed_by: string | null }, Values extends FieldValues>(
  props: SettingFormProps<Setting, Values>,
): ReactNode {
  const { title, intro, setting, valuesOf, save, test, children } = props;
  const translate = useTranslate();
  const editor = useEditor({ defaultValues: valuesOf(setting) });
  const { form } = editor;
  const trial = useMutation({ mutationFn: test });
  const { reset: forgetTrial } = trial;
  useEffect(
    () => form.subscribe({ formState: { values: true }, callback: forgetTrial }),
    [form, forgetTrial],
  );
  const submit = editor.submit(save, ({ data }) => editor.reset(valuesOf(data)));
  return (
    <Section title={title}>
      <EditorForm editor={editor} readOnly={setting.fixed_by !== null} onSubmit={submit}>
        <Stack spacing={2} useFlexGap>
          <Typography color="textSecondary" sx={{ mt: -1 }}>
            {intro}
          </Typography>
          <FixedNote by={setting.fixed_by} />
          <div>
            <FormNotices editor={editor} />
            <Stack spacing={2} useFlexGap>
              {children}
            </Stack>
          </div>
          {trial.isSuccess && <Alert severity="success">{trial.data.message}</Alert>}
          {trial.isError && <Alert severity="error">{errorMessage(trial.error)}</Alert>}
          <Stack direction="row" spacing={1} sx={{ justifyContent: 'end', '&:empty': { display: 'none' } }}>
            {test && (
              <Button
                variant="outlined"
                loading={trial.isPending}
                onClick={() => trial.mutate(form.getValues())}
              >
                {translate('server_settings.test')}
              </Button>
            )}
            {!setting.fixed_by && (
              <Button type="submit" variant="contained" loading={editor.isSaving}>
                {translate('actions.save')}
              </Button>
            )}
          </Stack>
        </Stack>
      </EditorForm>
    </Section>
  );
}
