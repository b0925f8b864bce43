import PersonAddOutlined from '@mui/icons-material/PersonAddOutlined';
import { Box, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { useAccess } from '../providers/access';
import type { Schemas } from '../providers/apiTypes';
import { QuickCreateDialog } from '../schema/form/QuickCreateDialog';
import { PickerInput } from '../ui/form/PickerInput';
import { IconAction } from '../ui/IconAction';
import { RecordLink } from './links/RecordLink';
import { PARTIES, useParty, type PartyField } from './useParty';
import { Figure, Panel } from './Panel';
import { KEYS } from './shortcuts';

interface PartyPanelProps {
  field: PartyField;
  /** The party of a document that can only be read. */
  fixed?: Schemas['PartyRef'] | null;
  /** Offers inactive parties too, as a return may. */
  takesInactive?: boolean;
  children?: ReactNode;
}

function Contact({ party }: { party: Pick<Schemas['PartyRef'], 'phone' | 'address'> }): ReactNode {
  const contact = [party.phone, party.address].filter(Boolean).join(' · ');
  return (
    contact && (
      <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
        {contact}
      </Typography>
    )
  );
}

function PartyChooser({ field, takesInactive, children }: PartyPanelProps): ReactNode {
  const { source, resource, area } = PARTIES[field];
  const translate = useTranslate();
  const { can } = useAccess();
  const { setValue } = useFormContext();
  const [id, storeId] = useWatch({ name: [field, 'store_id'] }) as [number | null, number];
  const party = useParty(field, id);
  const [isAdding, setAdding] = useState(false);

  return (
    <Panel spreads>
      <Box aria-keyshortcuts={KEYS.party} sx={{ display: 'flex', alignItems: 'start', gap: 0.5 }}>
        <PickerInput
          name={field}
          source={source}
          query={takesInactive ? { include_inactive: 1 } : undefined}
          required
          placeholder={translate('documents.find_party')}
          describe={(option) => option.phone}
        />
        {can(`${area}-create`) && (
          <Box sx={{ mt: 0.5, mr: -0.75 }}>
            <IconAction
              label={translate(`resources.${resource}.create`)}
              aria-haspopup="dialog"
              onClick={() => setAdding(true)}
            >
              <PersonAddOutlined />
            </IconAction>
          </Box>
        )}
      </Box>
      {party && !party.is_default && (
        <>
          <Contact party={party} />
          <Figure label={translate('documents.debt')} amount={party.debt} />
        </>
      )}
      {children}
      {isAdding && (
        <QuickCreateDialog
          {...{ resource, storeId }}
          fields={['name', 'phone', 'address']}
          onSaved={(added) => setValue(field, added.id, { shouldValidate: true })}
          onClose={() => setAdding(false)}
        />
      )}
    </Panel>
  );
}

/** A document's agent or supplier: chosen, added without leaving, and shown with its debt. */
export function PartyPanel(props: PartyPanelProps): ReactNode {
  const { field, fixed } = props;
  const translate = useTranslate();
  if (!fixed) return <PartyChooser {...props} />;
  return (
    <Panel>
      <div>
        <Typography variant="body2" color="textSecondary">
          {translate(`fields.${field}`)}
        </Typography>
        <Typography variant="h2" sx={{ my: 0.25, overflowWrap: 'anywhere' }}>
          <RecordLink field={field} {...fixed} />
        </Typography>
        <Contact party={fixed} />
      </div>
    </Panel>
  );
}
