import BlockOutlined from '@mui/icons-material/BlockOutlined';
import BuildOutlined from '@mui/icons-material/BuildOutlined';
import Done from '@mui/icons-material/Done';
import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction } from '../../../providers/useApi';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/form/FormDialog';
import { TextInput } from '../../../ui/form/inputs';
import { useEditor } from '../../../ui/form/useEditor';
import { IconAction } from '../../../ui/IconAction';
import { MendDialog } from './MendDialog';

type Sale = Schemas['OfflineSaleRow'];

function useReview(sales: readonly Sale[], onDone?: () => void) {
  const body = { ids: sales.map(({ id }) => id) };
  return useAction(() => dataProvider.act('/counter/offline-sales/review', { body }), onDone);
}

export function ReviewAll({ records, onDone }: { records: Sale[]; onDone: () => void }): ReactNode {
  const translate = useTranslate();
  const review = useReview(records, onDone);
  return (
    <Button
      variant="contained"
      startIcon={<Done />}
      loading={review.isPending}
      onClick={() => review.mutate()}
    >
      {translate('counter_sales.review')}
    </Button>
  );
}

function DismissDialog({ sale: { id, total }, onClose }: { sale: Sale; onClose: () => void }): ReactNode {
  const translate = useTranslate();
  const editor = useEditor({ defaultValues: { reason: '' } });
  const onSubmit = editor.submit(
    (body) => dataProvider.act('/counter/offline-sales/dismiss/{id}', { path: { id }, body }),
    onClose,
  );
  const title = translate('counter_sales.dismiss');
  return (
    <FormDialog {...{ title, editor, onSubmit, onClose }} submitLabel={title} size="small" danger>
      <Typography sx={{ mb: 2 }}>
        {translate('counter_sales.dismiss_hint', { total: formatMoney(total) })}
      </Typography>
      <TextInput name="reason" required multiline autoFocus />
    </FormDialog>
  );
}

export function SaleActions({ record: sale }: { record: Sale }): ReactNode {
  const translate = useTranslate();
  const review = useReview([sale]);
  if (sale.status === 'to_review')
    return (
      <IconAction label={translate('counter_sales.review')} onClick={() => review.mutate()}>
        <Done />
      </IconAction>
    );
  if (sale.status !== 'held') return null;
  return (
    <>
      <DialogButton compact label={translate('counter_sales.mend')} icon={<BuildOutlined />}>
        {(onClose) => <MendDialog id={sale.id} storeId={sale.store_id} onClose={onClose} />}
      </DialogButton>
      <DialogButton compact label={translate('counter_sales.dismiss')} icon={<BlockOutlined />}>
        {(onClose) => <DismissDialog {...{ sale, onClose }} />}
      </DialogButton>
    </>
  );
}
