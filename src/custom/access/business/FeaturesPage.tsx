import { Box, Switch, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { FEATURES, type Feature } from '../../../../domain/features';
import { custom, type CustomInputProps } from '../../../schema/fields';
import { useField } from '../../../ui/form/useField';
import { BusinessSettings } from './BusinessSettings';

const ROW = {
  display: 'flex',
  alignItems: 'center',
  gap: 2,
  py: 1.25,
  borderBottom: 1,
  borderColor: 'divider',
};

function FeaturesInput({ name }: CustomInputProps): ReactNode {
  const translate = useTranslate();
  const { value, onChange, readOnly } = useField<Feature[]>({ name });
  const set = (feature: Feature, isOn: boolean): void =>
    onChange(FEATURES.filter((each) => (each === feature ? isOn : value.includes(each))));
  return (
    <>
      <Typography color="textSecondary" sx={{ mt: -1, mb: 1 }}>
        {translate('features.intro')}
      </Typography>
      {FEATURES.map((feature) => (
        <Box key={feature} component="label" sx={{ ...ROW, cursor: readOnly ? undefined : 'pointer' }}>
          <Box component="span" sx={{ flexGrow: 1 }}>
            <Typography component="span" sx={{ display: 'block', fontWeight: 600 }}>
              {translate(`fields.feature_${feature}`)}
            </Typography>
            <Typography component="span" variant="body2" color="textSecondary">
              {translate(`features.hints.${feature}`)}
            </Typography>
          </Box>
          <Switch
            checked={value.includes(feature)}
            disabled={readOnly}
            onChange={(_, isOn) => set(feature, isOn)}
          />
        </Box>
      ))}
    </>
  );
}

const features = custom(FeaturesInput, {
  wide: true,
  itemText: (feature: Feature, translate) => translate(`fields.feature_${feature}`),
});

export function FeaturesPage(): ReactNode {
  return <BusinessSettings title="fields.features" fields={[['features', features]]} />;
}
