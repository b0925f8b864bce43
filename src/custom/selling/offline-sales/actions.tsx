import BlockOutlined from '@mui/icons-material/BlockOutlined';
import BuildOutlined from '@mui/icons-material/BuildOutlined';
import Done from '@mui/icons-material/Done';
import { Button, Typography } from '@mui/material';
import { createContext, use, useState, type ReactNode } from 'react';
import { useTranslate } from 'react-admin';
import { formatMoney } from '../../../../domain/money';
import type { Schemas } from '../../../providers/apiTypes';
import { dataProvider } from '../../../providers/dataProvider';
import { useAction } from '../../../providers/useApi';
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

interface Opened {
  sale: Sale;
  step: 'mend' | 'dismiss';
}

const OpenDialog = createContext<(opened: Opened) => void>(() => undefined);

/** Around the list, whose rows are drawn anew when the table turns into cards. */
export function SaleDialogs({ children }: { children: ReactNode }): ReactNode {
  const [opened, open] = useState<Opened>();
  const onClose = (): void => open(undefined);
  return (
    <OpenDialog value={open}>
      {children}
      {opened?.step === 'mend' && (
        <MendDialog id={opened.sale.id} storeId={opened.sale.store_id} onClose={onClose} />
      )}
      {opened?.step === 'dismiss' && <DismissDialog sale={opened.sale} onClose={onClose} />}
    </OpenDialog>
  );
}

export function SaleActions({ record: sale }: { record: Sale }): ReactNode {
  const translate = useTranslate();
  const review = useReview([sale]);
  const open = use(OpenDialog);
  if (sale.status === 'to_review')
    return (
      <IconAction label={translate('counter_sales.review')} onClick={() => review.mutate()}>
        <Done />
      </IconAction>
    );
  if (sale.status !== 'held') return null;
  return (
    <>
      <IconAction
        label={translate('counter_sales.mend')}
        aria-haspopup="dialog"
        onClick={() => open({ sale, step: 'mend' })}
      >
        <BuildOutlined />
      </IconAction>
      <IconAction
        label={translate('counter_sales.dismiss')}
        aria-haspopup="dialog"
        onClick={() => open({ sale, step: 'dismiss' })}
      >
        <BlockOutlined />
      </IconAction>
    </>
  );
}
