import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { dataProvider } from '../../../providers/dataProvider';
import { FormDialog } from '../../../ui/form/FormDialog';
import { MoneyInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { FundBox, useFundChoice } from '../../../ui/inputs/FundBox';

export function OpenShiftDialog({ storeId, onClose }: { storeId: number; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const editor = useEditor<{ opening_cash: number | null }>({ defaultValues: { opening_cash: null } });
  const till = useFundChoice(storeId, 'cash');
  const fund_id = till.funds.length > 1 ? till.id : undefined;
  const save = editor.submit(
    ({ opening_cash }, idempotencyKey) =>
      dataProvider.act('/shifts', {
        body: { store_id: storeId, opening_cash: opening_cash ?? 0, fund_id },
        idempotencyKey,
      }),
    onClose,
  );
  const title = translate('shift.start');
  return (
    <FormDialog
      size="small"
      resource="shifts"
      submitLabel={title}
      onSubmit={save}
      {...{ title, editor, onClose }}
    >
      <Stack spacing={2}>
        <MoneyInput
          name="opening_cash"
          required
          autoFocus
          end="VNĐ"
          helperText={translate('shift.opening_hint')}
        />
        <FundBox {...till} label={translate('fields.till')} />
      </Stack>
    </FormDialog>
  );
}
