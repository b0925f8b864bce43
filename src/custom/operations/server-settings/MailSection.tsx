import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { LIMITS } from '../../../../domain/limits';
import { BY_DEMO, MAIL_SECURITIES, type MailSecurity } from '../../../../domain/server-settings';
import { useAccess } from '../../../providers/access';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { choicesOf } from '../../../ui/choices';
import { TextInput } from '../../../ui/form/inputs';
import { PasswordInput } from '../../../ui/form/PasswordInput';
import { useField } from '../../../ui/form/useField';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { TextBox } from '../../../ui/inputs/TextBox';
import type { Choice } from '../../../ui/inputs/types';
import { FieldGrid } from '../../../ui/Section';
import { SettingForm } from './SettingForm';

type Mail = Schemas['MailSettings'];

const SECURITIES = choicesOf('server_settings.securities', MAIL_SECURITIES);
const USUAL_PORTS: Record<MailSecurity, string> = { starttls: '587', tls: '465', none: '25' };

function valuesOf({ mail_host, port, security, user_name, sender }: Mail) {
  return { mail_host, port: String(port), security, user_name, mail_password: '', sender };
}

/** A sender that a variable gives need not be one that could be typed. */
function bodyOf({ port, sender, ...values }: ReturnType<typeof valuesOf>, { sender_fixed_by }: Mail) {
  return { ...values, port: Number(port), sender: sender_fixed_by ? null : sender };
}

/** The port follows, unless it is one of the user's own. */
function SecurityInput(): ReactNode {
  const { getValues, setValue } = useFormContext();
  const field = useField<Choice['value'] | null>({ name: 'security' });
  function choose(security: Choice['value'] | null): void {
    if (Object.values(USUAL_PORTS).includes(getValues('port')))
      setValue('port', USUAL_PORTS[security as MailSecurity]);
    field.onChange(security);
  }
  return <SelectBox {...field} choices={SECURITIES} onChange={choose} />;
}

export function MailSection({ mail }: { mail: Mail }): ReactNode {
  const translate = useTranslate();
  const { user } = useAccess();
  const [email, setEmail] = useState(user?.email ?? '');
  const isDemo = mail.fixed_by === BY_DEMO;
  const test = (values: ReturnType<typeof valuesOf>) =>
    dataProvider.act('/server-settings/mail/test', {
      body: { ...(!mail.fixed_by && bodyOf(values, mail)), email },
    });
  const senderFixer = mail.fixed_by ? null : mail.sender_fixed_by;
  return (
    <SettingForm
      title={translate('server_settings.mail.title')}
      intro={translate('server_settings.mail.intro')}
      setting={mail}
      valuesOf={valuesOf}
      save={(values) => dataProvider.put('/server-settings/mail', { body: bodyOf(values, mail) })}
      test={isDemo ? undefined : test}
    >
      <FieldGrid>
        <TextInput name="mail_host" placeholder="smtp.gmail.com" html={{ inputMode: 'url' }} />
        <TextInput
          name="sender"
          placeholder="cuahang@gmail.com"
          readOnly={senderFixer !== null}
          helperText={senderFixer ? translate('server_settings.fixed', { name: senderFixer }) : undefined}
        />
        <SecurityInput />
        <TextInput name="port" required html={{ inputMode: 'numeric' }} />
        <TextInput name="user_name" />
        <PasswordInput
          name="mail_password"
          minLength={0}
          maxLength={LIMITS.note}
          helperText={translate(
            mail.has_password ? 'server_settings.mail.has_password' : 'server_settings.mail.app_password',
          )}
        />
        {!isDemo && (
          <TextBox
            type="email"
            label={translate('server_settings.mail.test_to')}
            value={email}
            onChange={setEmail}
          />
        )}
      </FieldGrid>
    </SettingForm>
  );
}
