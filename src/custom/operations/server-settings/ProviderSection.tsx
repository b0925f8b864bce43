import { Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { PROVIDER_MODES, type ProviderMode } from '../../../../domain/server-settings';
import { ApiError } from '../../../providers/apiError';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { choicesOf } from '../../../ui/choices';
import { CheckInput } from '../../../ui/form/inputs';
import { ToggleInput } from '../../../ui/form/ToggleInput';
import { FixedNote, SettingForm } from './SettingForm';

const MODES = choicesOf('server_settings.modes', PROVIDER_MODES);
const PATHS = { invoicing: '/server-settings/invoicing', bank_feed: '/server-settings/bank-feed' } as const;

interface ProviderProps {
  name: keyof typeof PATHS;
  provider: Schemas['ProviderSettings'];
}

function ModeNotes({ name, asked }: { name: ProviderProps['name']; asked?: ProviderMode }): ReactNode {
  const translate = useTranslate();
  const mode = useWatch<{ mode: ProviderMode }>({ name: 'mode' });
  return (
    <>
      {mode === 'test' && <Typography>{translate(`server_settings.${name}.testing`)}</Typography>}
      {mode === asked && <CheckInput name="accepted" label={translate('server_settings.accept')} />}
    </>
  );
}

export function ProviderSection({ name, provider }: ProviderProps): ReactNode {
  const translate = useTranslate();
  // The mode of which the server has said what changing to it would clear.
  const [asked, setAsked] = useState<ProviderMode>();
  const title = translate(name === 'invoicing' ? 'fields.feature_e_invoices' : 'fields.bank_feed');

  async function save({ mode, accepted }: { mode: ProviderMode; accepted: boolean }) {
    try {
      const confirm = accepted && mode === asked;
      const reply = await dataProvider.put(PATHS[name], { body: { mode, confirm } });
      setAsked(undefined);
      return reply;
    } catch (error) {
      if (error instanceof ApiError && error.fields.confirm) setAsked(mode);
      throw error;
    }
  }

  return (
    <SettingForm
      title={title}
      intro={translate(`server_settings.${name}.intro`)}
      setting={provider}
      valuesOf={({ mode }) => ({ mode, accepted: false })}
      save={save}
      test={({ mode }) => dataProvider.act(`${PATHS[name]}/test`, { body: { mode } })}
    >
      {!provider.fixed_by && <FixedNote by={provider.kind_fixed_by} />}
      <ToggleInput name="mode" label={title} choices={MODES} />
      <ModeNotes {...{ name, asked }} />
    </SettingForm>
  );
}
