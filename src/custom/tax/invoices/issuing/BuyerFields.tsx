import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { CONSUMER_NAME } from '../../../../../domain/invoices';
import type { Schemas } from '../../../../providers/apiTypes';
import { dataProvider } from '../../../../providers/dataProvider';
import { CheckInput, EmailInput, TextInput } from '../../../../ui/form/inputs';
import { TaxCodeInput } from '../../../../ui/form/TaxCodeInput';
import { FieldGrid, WideField } from '../../../../ui/Section';
import { BuyerFacts } from '../BuyerFacts';
import type { Buyer } from '../invoicing';

interface BuyerValues {
  edits_buyer: boolean;
  buyer: Buyer;
}

/** Undefined leaves the buyer to the server. */
export function buyerToSend({ edits_buyer, buyer }: BuyerValues): Schemas['InvoiceCreateInput']['buyer'] {
  return edits_buyer ? buyer : undefined;
}

/** An invoice cannot go out with a tax code and no address. */
export function isIncomplete({ tax_code, address }: Buyer): boolean {
  return tax_code !== null && address === null;
}

export async function loadPresentAgent(orderId: number): Promise<Buyer> {
  return (
    await dataProvider.read('/viettel-invoices/buyer/{id}', {
      path: { id: orderId },
      query: { as: 'present' },
    })
  ).data;
}

const summaryOf = ({ name, tax_code, address }: Buyer): string =>
  [name, tax_code, address].filter(Boolean).join(' · ');

/** The agent's present details go on an invoice only when the user asks for them. */
function AgentOffer({ agent }: { agent: Buyer }): ReactNode {
  const translate = useTranslate();
  const { setValue } = useFormContext<BuyerValues>();
  const typed = useWatch<BuyerValues, 'buyer'>({ name: 'buyer' });
  const isEdited = useWatch<BuyerValues, 'edits_buyer'>({ name: 'edits_buyer' });
  if (isEdited && summaryOf(typed) === summaryOf(agent)) return null;
  function take(): void {
    setValue('buyer', agent, { shouldDirty: true });
    setValue('edits_buyer', true, { shouldDirty: true });
  }
  return (
    <Alert severity="info" icon={false} role="note" sx={{ my: 1, overflowWrap: 'anywhere' }}>
      {agent.name !== CONSUMER_NAME && translate('invoices.agent_differs')}
      <Box sx={{ fontWeight: 600, mb: 1 }}>{summaryOf(agent)}</Box>
      <Button size="small" variant="outlined" color="inherit" onClick={take}>
        {translate('invoices.use_agent')}
      </Button>
    </Alert>
  );
}

/** The buyer that the invoice will name, with inputs for other details on request. */
export function BuyerFields({ buyer, agent }: { buyer: Buyer; agent: Buyer }): ReactNode {
  const isEdited = useWatch<BuyerValues, 'edits_buyer'>({ name: 'edits_buyer' });
  const name = useWatch<BuyerValues, 'buyer.name'>({ name: 'buyer.name' });
  return (
    <div>
      {!isEdited && <BuyerFacts buyer={buyer} />}
      {summaryOf(agent) !== summaryOf(buyer) && <AgentOffer agent={agent} />}
      <CheckInput name="edits_buyer" sx={{ mb: isEdited ? 1 : 0 }} />
      {isEdited && (
        <FieldGrid>
          <WideField>
            <TextInput name="buyer.name" required />
          </WideField>
          <TaxCodeInput name="buyer.tax_code" />
          <EmailInput name="buyer.email" />
          <WideField>
            <TextInput name="buyer.address" required={name !== CONSUMER_NAME} />
          </WideField>
        </FieldGrid>
      )}
    </div>
  );
}
