import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { useFieldArray } from 'react-hook-form';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import type { FundOption } from '../../../providers/funds';
import { useApiQuery } from '../../../providers/useApi';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput, QuantityInput, SelectInput, TextInput } from '../../../ui/form/inputs';
import { PickerInput } from '../../../ui/form/PickerInput';
import { useEditor } from '../../../ui/form/useEditor';
import { IconAction } from '../../../ui/IconAction';
import { Modal } from '../../../ui/Modal';
import { FieldGrid } from '../../../ui/Section';
import { Loaded } from '../../../ui/states';

type Sale = Schemas['OfflineSale'];
type Sent = NonNullable<Sale['sent']>;

const LINE = {
  display: 'grid',
  gap: 1.5,
  alignItems: 'start',
  gridTemplateColumns: { xs: '1fr 1fr', sm: 'minmax(0, 3fr) 1fr 1fr 1.3fr auto' },
  '& > div:first-of-type': { gridColumn: { xs: '1 / -1', sm: 'auto' } },
  '& > :last-child': { justifySelf: 'end' },
};

/** The fund that was sent, or else the default of its kind. One that is gone is left to be chosen. */
function fundOf({ fund_id, payment_method }: Sent['payments'][number], funds: FundOption[]): number | null {
  const fits = (fund: FundOption): boolean =>
    fund_id ? fund.id === fund_id : Boolean(fund.is_default) && fund.kind === payment_method;
  return funds.find(fits)?.id ?? null;
}

interface FormProps {
  sale: Sale;
  sent: Sent;
  funds: FundOption[];
  onClose: () => void;
}

function MendForm({ sale: { id, store_id, findings }, sent, funds, onClose }: FormProps): ReactNode {
  const translate = useTranslate();
  const editor = useEditor({
    defaultValues: {
      store_id,
      agency_id: sent.agency_id ?? null,
      discount_amount: sent.discount_amount ?? 0,
      details: sent.details,
      payments: sent.payments.map((payment) => ({ value: payment.value, fund_id: fundOf(payment, funds) })),
    },
  });
  const lines = useFieldArray({ control: editor.form.control, name: 'details' });
  const payments = useFieldArray({ control: editor.form.control, name: 'payments' });
  const onSubmit = editor.submit(
    ({ discount_amount, ...values }) =>
      dataProvider.act('/counter/offline-sales/post/{id}', {
        path: { id },
        body: {
          ...values,
          discount_amount: discount_amount || 0,
          payments: values.payments.filter(({ value }) => value > 0),
        },
      }),
    onClose,
  );
  const labelled = (list: string, index: number, field: string) => ({
    name: `${list}.${index}.${field}`,
    label: translate(`fields.${field}`),
  });

  return (
    <FormDialog
      {...{ editor, onSubmit, onClose }}
      title={translate('counter_sales.mend')}
      submitLabel={translate('counter_sales.post')}
      size="large"
    >
      <Stack spacing={2.5}>
        <Alert severity="warning" sx={{ whiteSpace: 'pre-line' }}>
          {findings.map(({ text }) => text).join('\n')}
        </Alert>
        {lines.fields.map((line, index) => (
          <Box key={line.id} role="group" aria-label={line.name ?? undefined}>
            <Typography variant="h3" sx={{ mb: 1.5 }}>
              {line.name}
              {Boolean(line.is_gift) && ` · ${translate('fields.gift')}`}
            </Typography>
            <Box sx={LINE}>
              <PickerInput
                {...labelled('details', index, 'product_id')}
                source="/common/get-product-options"
                required
              />
              <TextInput {...labelled('details', index, 'unit')} />
              <QuantityInput {...labelled('details', index, 'quantity')} required />
              <MoneyInput {...labelled('details', index, 'unit_price')} />
              <IconAction
                label={translate('counter_sales.remove_line')}
                disabled={lines.fields.length < 2}
                onClick={() => lines.remove(index)}
              >
                <DeleteOutlined />
              </IconAction>
            </Box>
          </Box>
        ))}
        <Typography variant="h3">{translate('fields.payments')}</Typography>
        <FieldGrid>
          <PickerInput name="agency_id" source="/common/get-agency-options" />
          <MoneyInput name="discount_amount" />
        </FieldGrid>
        {payments.fields.map((payment, index) => (
          <FieldGrid key={payment.id}>
            <SelectInput
              {...labelled('payments', index, 'fund_id')}
              choices={funds.map((fund) => ({ value: fund.id, label: fund.name }))}
              required
            />
            <MoneyInput {...labelled('payments', index, 'value')} required />
          </FieldGrid>
        ))}
      </Stack>
    </FormDialog>
  );
}

/** A held sale as its device sent it, to be put right and posted. */
export function MendDialog({
  id,
  storeId,
  onClose,
}: {
  id: number;
  storeId: number;
  onClose: () => void;
}): ReactNode {
  const translate = useTranslate();
  const held = useApiQuery('/counter/offline-sales/{id}', { path: { id } });
  const all = useApiQuery('/funds/all', { query: { store_id: storeId } });
  const [sale, funds] = [held.data?.data, all.data?.data.filter(({ status }) => status === 1)];
  if (sale?.sent && funds) return <MendForm {...{ sale, funds, onClose }} sent={sale.sent} />;
  return (
    <Modal title={translate('counter_sales.mend')} size="large" onClose={onClose}>
      {sale ? <Loaded query={all}>{() => null}</Loaded> : <Loaded query={held}>{() => null}</Loaded>}
    </Modal>
  );
}
