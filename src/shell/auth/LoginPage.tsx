import { Alert, Button, Link, Stack } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAuthProvider, useTranslate } from 'react-admin';
import { FormProvider, useForm } from 'react-hook-form';
import { Navigate, Link as RouterLink, useLocation } from 'react-router-dom';
import { LIMITS } from '../../../domain/limits';
import { useSignedInUser } from '../../providers/access';
import { errorMessage } from '../../providers/apiError';
import type { BodyOf } from '../../providers/apiTypes';
import { useApiQuery } from '../../providers/useApi';
import { TextInput } from '../../ui/form/inputs';
import { PasswordInput } from '../../ui/form/PasswordInput';
import { AuthLayout } from './AuthLayout';

const SIGN_IN_DELAY_MS = 1_000;
const SHORTEST_PASSWORD = 3;

type Credentials = BodyOf<'/login'>;

export function LoginPage(): ReactNode {
  const translate = useTranslate();
  const authProvider = useAuthProvider();
  const state = useLocation().state as { from?: string } | null;
  const setup = useApiQuery('/setup');
  const form = useForm<Credentials>({ mode: 'onChange', defaultValues: { user_name: '', password: '' } });
  const signIn = useMutation({
    async mutationFn(credentials: Credentials) {
      await new Promise((resolve) => setTimeout(resolve, SIGN_IN_DELAY_MS));
      await authProvider?.login(credentials);
    },
  });

  if (useSignedInUser()) return <Navigate to={state?.from ?? '/'} replace state={{ afterSignIn: true }} />;
  if (setup.data?.data.needed) return <Navigate to="/setup" replace />;

  return (
    <AuthLayout title={translate('auth.sign_in')} intro={translate('auth.intro')}>
      <FormProvider {...form}>
        <Stack
          component="form"
          noValidate
          spacing={2}
          onSubmit={form.handleSubmit((values) => signIn.mutate(values))}
        >
          {signIn.error && <Alert severity="error">{errorMessage(signIn.error, 'auth.failed')}</Alert>}
          <TextInput
            name="user_name"
            required
            maxLength={LIMITS.userName}
            autoFocus
            autoComplete="username"
            html={{ autoCapitalize: 'none' }}
          />
          <PasswordInput
            name="password"
            required
            minLength={SHORTEST_PASSWORD}
            autoComplete="current-password"
          />
          <Button
            type="submit"
            variant="contained"
            size="large"
            disabled={!form.formState.isValid}
            loading={signIn.isPending}
          >
            {translate('auth.sign_in')}
          </Button>
          <Link component={RouterLink} to="/auth/reset-password" align="center">
            {translate('auth.forgot')}
          </Link>
        </Stack>
      </FormProvider>
    </AuthLayout>
  );
}
