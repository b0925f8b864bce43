import { Alert, FormControlLabel, Stack, Switch, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction, useApiQuery } from '../../../providers/useApi';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { SelectBox } from '../../../ui/inputs/SelectBox';
import { Section } from '../../../ui/Section';
import { Loaded } from '../../../ui/states';
import { AddressCode } from './AddressCode';
import { FixedNote } from './SettingForm';

type Network = Schemas['NetworkSettings'];

const ADVICE = [
  'server_settings.phones.firewall',
  'server_settings.phones.changes',
  'server_settings.phones.camera',
];

function Entrances({ entrances }: Network): ReactNode {
  const translate = useTranslate();
  const [chosen, setChosen] = useState<unknown>(location.origin);
  const shown = entrances.find(({ url }) => url === chosen) ?? entrances[0];
  if (!shown) return <Alert severity="warning">{translate('server_settings.phones.no_network')}</Alert>;
  const { url, failure } = shown;
  return (
    <>
      {entrances.length > 1 && (
        <SelectBox
          label={translate('server_settings.phones.adapter')}
          choices={entrances.map((one) => ({ value: one.url, label: `${one.name} – ${one.url}` }))}
          value={url}
          onChange={setChosen}
        />
      )}
      {failure ? (
        <Alert severity="error">
          {translate('server_settings.phones.not_opened', { url, code: failure })}
        </Alert>
      ) : (
        <AddressCode url={url}>
          <Typography>{translate('server_settings.phones.scan')}</Typography>
          {ADVICE.map((advice) => (
            <Typography key={advice} variant="body2" color="textSecondary">
              {translate(advice)}
            </Typography>
          ))}
        </AddressCode>
      )}
    </>
  );
}

function PhoneSwitch(network: Network): ReactNode {
  const { is_open, fixed_by, entrances } = network;
  const translate = useTranslate();
  const [isAsking, setAsking] = useState(false);
  const [isCutOff, setCutOff] = useState(false);
  const isOnPhone = entrances.some(({ url }) => url === location.origin);
  const change = useAction(
    (isOpen: boolean) => dataProvider.put('/server-settings/network', { body: { is_open: isOpen } }),
    () => setCutOff(isOnPhone),
  );
  if (isCutOff) return <Alert severity="info">{translate('server_settings.phones.cut_off')}</Alert>;
  return (
    <>
      <FormControlLabel
        label={translate('fields.local_network')}
        disabled={fixed_by !== null || change.isPending}
        control={
          <Switch
            checked={is_open}
            onChange={(_, isOn) => (isOnPhone ? setAsking(true) : change.mutate(isOn))}
          />
        }
      />
      {is_open && <Entrances {...network} />}
      {isAsking && (
        <ConfirmDialog
          danger
          title={translate('server_settings.phones.title')}
          message={translate('server_settings.phones.this_device')}
          confirmLabel={translate('server_settings.modes.off')}
          onConfirm={() => {
            setAsking(false);
            change.mutate(false);
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function PhoneSection(): ReactNode {
  const translate = useTranslate();
  // The router may give the machine another address.
  const query = useApiQuery('/server-settings/network', { pollWhile: ({ data }) => data.is_open });
  return (
    <Section title={translate('server_settings.phones.title')}>
      <Loaded query={query}>
        {({ data }) => (
          <Stack spacing={2} useFlexGap sx={{ mt: -1 }}>
            <Typography color="textSecondary">{translate('server_settings.phones.intro')}</Typography>
            {data.is_demo && (
              <Alert severity="warning" role="note">
                {translate('server_settings.phones.demo')}
              </Alert>
            )}
            <FixedNote by={data.fixed_by} />
            <PhoneSwitch {...data} />
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
