import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { Link } from 'react-router-dom';
import { joinableStores, useAccess } from '../../../providers/access';
import { choice, flag, quantity, text } from '../../../schema/fields';
import type { NamedField } from '../../../schema/form/values';
import { BUSINESS_KIND_CHOICES } from '../../../ui/choices';
import { Section } from '../../../ui/Section';
import { BranchButton } from '../stores/BranchButton';
import { StoreRows } from '../stores/StoreRows';
import { BusinessSettings, type Business } from './BusinessSettings';

const TEXTS = 'resources.businesses';

function Stores({ business }: { business: Business }): ReactNode {
  const translate = useTranslate();
  const access = useAccess();
  const stores = access.user.stores.filter(({ business_id }) => business_id === business.id);
  return (
    <Section title={translate('resources.stores.name')}>
      <Typography color="textSecondary" sx={{ mt: -1, mb: 2 }}>
        {translate(`${TEXTS}.sharing`)}
      </Typography>
      <StoreRows stores={stores} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2.5, '&:empty': { display: 'none' } }}>
        <BranchButton />
        {joinableStores(access).some((store) => stores.includes(store)) && (
          <Button component={Link} to={`/settings/join?kept=${stores[0]?.id}`} variant="outlined">
            {translate('joining.title')}
          </Button>
        )}
      </Box>
    </Section>
  );
}

const REFUSAL: NamedField = ['refuses_overdue', flag({ hint: 'dues.refusal_hint', wide: true })];

export function BusinessPage(): ReactNode {
  const { isAdmin, has, user } = useAccess();
  // A refusal that is in force stays within reach after its feature is switched off.
  const offersRefusal = has('due_dates') || user.businesses.some((business) => business.refuses_overdue);
  return (
    <BusinessSettings
      title="fields.business"
      fields={[
        ['name', text({ required: true, wide: true })],
        [
          'kind',
          choice(BUSINESS_KIND_CHOICES, {
            required: true,
            label: 'fields.business_kind',
            hint: `${TEXTS}.kind_hint`,
          }),
        ],
        ['max_stores', quantity({ min: 1, hint: `${TEXTS}.cap_hint`, readOnly: !isAdmin })],
        ...(offersRefusal ? [REFUSAL] : []),
      ]}
    >
      {(business) => <Stores business={business} />}
    </BusinessSettings>
  );
}
