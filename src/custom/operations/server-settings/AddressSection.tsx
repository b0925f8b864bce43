import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { BY_DEMO } from '../../../../domain/server-settings';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { TextInput } from '../../../ui/form/inputs';
import { AddressCode } from './AddressCode';
import { SettingForm } from './SettingForm';

interface AddressProps {
  address: Schemas['AddressSettings'];
  onLabels: string | null;
}

export function AddressSection({ address, onLabels }: AddressProps): ReactNode {
  const translate = useTranslate();
  const test = (body: Pick<AddressProps['address'], 'public_address'>) =>
    dataProvider.act('/server-settings/address/test', { body });
  return (
    <SettingForm
      title={translate('fields.public_address')}
      intro={translate('server_settings.address.intro')}
      setting={address}
      valuesOf={({ public_address }) => ({ public_address })}
      save={(body) => dataProvider.put('/server-settings/address', { body })}
      test={address.fixed_by === BY_DEMO ? undefined : test}
    >
      <TextInput name="public_address" placeholder="https://kho.example.com" html={{ inputMode: 'url' }} />
      {onLabels && onLabels === address.public_address ? (
        <AddressCode url={onLabels} />
      ) : (
        <Typography variant="body2" color="textSecondary">
          {onLabels
            ? translate('server_settings.address.on_labels', { url: onLabels })
            : translate('server_settings.address.not_on_labels')}
        </Typography>
      )}
    </SettingForm>
  );
}
