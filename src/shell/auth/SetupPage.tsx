import RestoreOutlined from '@mui/icons-material/RestoreOutlined';
import { Alert, Button, Link, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Navigate, useLocation } from 'react-router-dom';
import { LIMITS } from '../../../domain/limits';
import { useSignedInUser } from '../../providers/access';
import type { BodyOf } from '../../providers/apiTypes';
import { startSession } from '../../providers/authProvider';
import { dataProvider } from '../../providers/dataProvider';
import { useApiQuery } from '../../providers/useApi';
import { BUSINESS_KIND_CHOICES, STORE_KIND_CHOICES, VAT_CHOICES } from '../../ui/choices';
import { EditorForm, FormNotices } from '../../ui/form/EditorForm';
import { CheckInput, EmailInput, SelectInput, TextInput } from '../../ui/form/inputs';
import { PasswordInput } from '../../ui/form/PasswordInput';
import { TaxCodeInput } from '../../ui/form/TaxCodeInput';
import { useEditor } from '../../ui/form/useEditor';
import { FieldGrid, WideField } from '../../ui/Section';
import { Loaded } from '../../ui/states';
import { AuthLayout } from './AuthLayout';
import { RestoreForm } from './RestoreForm';

type Setup = Omit<BodyOf<'/setup'>, 'token'>;

const BLANK: Setup = {
  name: '',
  user_name: '',
  password: '',
  email: '',
  phone: '',
  store: {
    name: '',
    business_name: '',
    phone: '',
    address: '',
    supplier_tax_code: '',
    is_company: 1,
    default_vat: 0,
    prices_include_vat: 0,
  },
};

function StoreFields(): ReactNode {
  const translate = useTranslate();
  const isCompany = useWatch<Setup>({ name: 'store.is_company' }) === 1;
  return (
    <FieldGrid>
      <WideField>
        <SelectInput
          name="store.business_kind"
          choices={BUSINESS_KIND_CHOICES}
          required
          helperText={translate('resources.businesses.preset_hint')}
        />
      </WideField>
      <TextInput name="store.name" required />
      <SelectInput name="store.is_company" choices={STORE_KIND_CHOICES} required />
      <TextInput name="store.business_name" required />
      <TaxCodeInput name="store.supplier_tax_code" required />
      <TextInput name="store.address" required />
      <TextInput name="store.phone" type="tel" required />
      {isCompany && (
        <>
          <SelectInput name="store.default_vat" choices={VAT_CHOICES} required />
          <CheckInput name="store.prices_include_vat" />
        </>
      )}
    </FieldGrid>
  );
}

function SetupForm({ token }: { token: string }): ReactNode {
  const translate = useTranslate();
  const editor = useEditor({ defaultValues: BLANK, quiet: true });
  const save = editor.submit(async (values) => {
    const { access_token } = await dataProvider.act('/setup', { body: { ...values, token } });
    await startSession(access_token);
  });
  return (
    <EditorForm editor={editor} resource="setup" onSubmit={save}>
      <FormNotices editor={editor} />
      <Stack spacing={2}>
        <Typography variant="h2">{translate('setup.account')}</Typography>
        <FieldGrid>
          <WideField>
            <TextInput name="name" required autoFocus autoComplete="name" />
          </WideField>
          <EmailInput name="email" required autoComplete="email" />
          <TextInput name="phone" type="tel" required maxLength={LIMITS.personalNumber} autoComplete="tel" />
          <TextInput name="user_name" required maxLength={LIMITS.userName} autoComplete="username" />
          <PasswordInput name="password" required />
        </FieldGrid>
        <Typography variant="h2" sx={{ pt: 1 }}>
          {translate('fields.store')}
        </Typography>
        <StoreFields />
        <Button type="submit" variant="contained" size="large" loading={editor.isSaving}>
          {translate('setup.submit')}
        </Button>
      </Stack>
    </EditorForm>
  );
}

/** The first account and store. The token is in the link's fragment, which no server or proxy logs. */
export function SetupPage(): ReactNode {
  const translate = useTranslate();
  const token = useLocation().hash.slice(1);
  const setup = useApiQuery('/setup');
  const [isRestoring, setRestoring] = useState(false);
  if (useSignedInUser() || setup.data?.data.needed === false) return <Navigate to="/" replace />;
  const offer = (
    <Alert severity="info" role="note" icon={<RestoreOutlined />} sx={{ mb: 3 }}>
      {translate('setup.used_before')}{' '}
      <Link
        component="button"
        color="inherit"
        underline="always"
        sx={{ verticalAlign: 'baseline' }}
        onClick={() => setRestoring(true)}
      >
        {translate('setup.restore')}
      </Link>
    </Alert>
  );
  const form = isRestoring ? (
    <RestoreForm token={token} onBack={() => setRestoring(false)} />
  ) : (
    <>
      {offer}
      <SetupForm token={token} />
    </>
  );
  return (
    <AuthLayout
      title={translate(isRestoring ? 'setup.restore' : 'setup.title')}
      intro={translate(isRestoring ? 'setup.restore_intro' : 'setup.intro')}
      width={640}
    >
      <Loaded query={setup}>
        {() => (token ? form : <Alert severity="info">{translate('setup.needs_link')}</Alert>)}
      </Loaded>
    </AuthLayout>
  );
}
